parlor_library(app/session app/console)

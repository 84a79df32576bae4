parlor_library(app/protocol app/storage app/players app/console)

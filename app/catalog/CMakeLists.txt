parlor_library(app/session engine/* render/views/*)

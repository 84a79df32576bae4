parlor_library(app/export app/session app/console render/views/common)

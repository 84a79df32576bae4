parlor_library(app/storage app/console render/widgets)

parlor_library(app/storage app/console app/language render/widgets)

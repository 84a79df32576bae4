parlor_library(app/ui/shell app/session)

parlor_library(app/ui/board)

parlor_library(app/ui/screens/common)

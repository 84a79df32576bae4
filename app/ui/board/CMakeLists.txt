parlor_library(app/ui/services render/views/common)

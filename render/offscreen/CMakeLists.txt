parlor_library(render/views/common)

parlor_library(render/views/common engine/sequencium)

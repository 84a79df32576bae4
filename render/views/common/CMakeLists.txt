parlor_library(render/canvas render/style engine/core)

parlor_library(render/canvas render/sound)

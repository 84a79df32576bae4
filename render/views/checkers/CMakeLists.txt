parlor_library(render/views/common render/widgets engine/checkers)

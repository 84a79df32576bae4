parlor_library(app/protocol engine/checkers)

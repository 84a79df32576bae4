parlor_library(app/puzzles)

parlor_library(app/ui/board app/export app/puzzles)

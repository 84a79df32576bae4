parlor_library(app/ui/board app/review app/export app/puzzles app/lessons)

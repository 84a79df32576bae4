parlor_library(engine/draughts)

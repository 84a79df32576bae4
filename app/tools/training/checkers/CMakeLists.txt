add_executable(train-checkers)
parlor_sources(train-checkers .)
parlor_uses(train-checkers engine/checkers app/console)
target_link_libraries(train-checkers PRIVATE CLI11::CLI11)

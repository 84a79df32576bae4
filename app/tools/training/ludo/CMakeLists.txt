add_executable(train-ludo)
parlor_sources(train-ludo .)
parlor_uses(train-ludo engine/ludo app/console)
target_link_libraries(train-ludo PRIVATE CLI11::CLI11)

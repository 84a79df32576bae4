add_executable(train-checkers)
parlor_sources(train-checkers .)
parlor_uses(train-checkers engine/checkers app/console)
target_link_libraries(train-checkers PRIVATE CLI11::CLI11)
# The weights must not depend on whether the processor can multiply and add in one step. A square
# root that need not set errno can be taken of eight numbers at once.
target_compile_options(train-checkers PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)

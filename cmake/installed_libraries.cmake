# The libraries as the system has them. source_libraries/ gives the same targets to a port.
find_package(fmt 9 CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(SDL2 2.0.22 CONFIG REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(GTest CONFIG QUIET)
# Every distribution describes these to pkg-config, and only some describe them to CMake.
find_package(PkgConfig REQUIRED)
pkg_check_modules(parlor_zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET SDL2_image)
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(SDL2_ttf REQUIRED IMPORTED_TARGET SDL2_ttf>=2.20)

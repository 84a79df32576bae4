find_package(SDL2 2.0.22 CONFIG REQUIRED)
# These three have CMake packages only from 2.6 on, and only where the distribution installs them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET GLOBAL SDL2_image)
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(SDL2_ttf REQUIRED IMPORTED_TARGET SDL2_ttf>=2.20)
find_package(Fontconfig REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)

parlor_layer(parlor_render)
parlor_add_folders(* views/*)

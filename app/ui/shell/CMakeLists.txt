parlor_library(app/ui/screens/* app/ui/files app/ui/dialogs)
target_link_libraries(${library} PRIVATE PkgConfig::SDL2_image)
target_compile_definitions(${library} PRIVATE PARLOR_APP_ID="${app_id}")

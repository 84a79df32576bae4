parlor_library(app/ui/screens/* app/ui/files app/ui/dialogs app/platform/display)

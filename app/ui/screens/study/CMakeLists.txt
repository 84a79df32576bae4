parlor_library(app/ui/screens/common app/ui/panels app/ui/dialogs app/ui/files)

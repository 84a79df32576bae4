parlor_library(app/ui/screens/common app/ui/dialogs app/ui/panels app/lessons)

; Installs Parlor for one person, which needs no administrator. The person's games and settings are
; in other folders, which neither the installer nor the uninstaller touches.
Target amd64-unicode
!include MUI2.nsh

Name Parlor
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlor"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlor"
!define FILE_TYPE "Parlor.pdn"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlor.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Spanish

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${CONTENTS}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; A screenshot goes into the folder that the program is started in.
  SetOutPath "$PICTURES"
  CreateShortcut "$SMPROGRAMS\Parlor.lnk" "$INSTDIR\parlor.exe"

  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Portable Draughts Notation"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\parlor.exe,0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\parlor.exe" "%1"'
  WriteRegStr HKCU "Software\Classes\.pdn\OpenWithProgids" "${FILE_TYPE}" ""
  ; Another program that already opens these files goes on doing so.
  ReadRegStr $0 HKCR ".pdn" ""
  ReadRegStr $1 HKCU "Software\Classes\.pdn" ""
  StrCmp "$0$1" "" 0 +2
    WriteRegStr HKCU "Software\Classes\.pdn" "" "${FILE_TYPE}"
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Parlor
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\parlor.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  ; Only what was installed is removed, in case the person has saved something beside it.
  Delete "$INSTDIR\parlor.exe"
  Delete "$INSTDIR\parlor-checkers.dll"
  Delete "$INSTDIR\README.md"
  Delete "$INSTDIR\licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  Delete "$INSTDIR\docs\*.md"
  RMDir /r "$INSTDIR\docs\images"
  RMDir "$INSTDIR\docs"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Parlor.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.pdn" ""
  StrCmp $0 "${FILE_TYPE}" 0 +2
    DeleteRegValue HKCU "Software\Classes\.pdn" ""
  DeleteRegValue HKCU "Software\Classes\.pdn\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd

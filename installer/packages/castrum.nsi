; Installs Castrum for one user, so that it needs no administrator. windows.py writes product.nsh.
; The user's library is in $LOCALAPPDATA\Castrum, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include "product.nsh"
!include "FileFunc.nsh"
!include "LogicLib.nsh"
!include "MUI2.nsh"
!include "WinVer.nsh"
!include "x64.nsh"

!define CURRENT_USER -2147483647 ; HKEY_CURRENT_USER
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Castrum"

Name "Castrum"
OutFile "${TARGET}"
BrandingText "Castrum ${VERSION}"
; There is no page to choose another folder, such as one that holds other things. An administrator has /D=.
InstallDir "$LOCALAPPDATA\Programs\Castrum"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"

!define MUI_ICON "castrum.ico"
!define MUI_UNICON "castrum.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Speak language welcome kept open old
  !insertmacro MUI_LANGUAGE "${language}"
  LangString Welcome ${LANG_${language}} "${welcome}"
  LangString Kept ${LANG_${language}} "${kept}"
  LangString StillOpen ${LANG_${language}} "${open}"
  LangString TooOld ${LANG_${language}} "${old}"
!macroend
!insertmacro Speak English \
  "This installs Castrum for you alone. A library from an earlier Castrum is kept." \
  "Castrum will be removed. Your library and its backups stay on this computer." \
  "Castrum is open. Close it, then try again." \
  "Castrum needs 64-bit Windows 10 or later."
!insertmacro Speak Italian \
  "Castrum sarà installato solo per te. La libreria di una versione precedente viene conservata." \
  "Castrum sarà rimosso. La tua libreria e le sue copie di sicurezza restano su questo computer." \
  "Castrum è aperto. Chiudilo e riprova." \
  "Castrum richiede Windows 10 a 64 bit o successivo."
!insertmacro Speak Spanish \
  "Castrum se instalará solo para ti. Se conserva la biblioteca de una versión anterior." \
  "Se quitará Castrum. Tu biblioteca y sus copias de seguridad se quedan en este equipo." \
  "Castrum está abierto. Ciérralo y vuelve a intentarlo." \
  "Castrum necesita Windows 10 de 64 bits o posterior."
!insertmacro Speak Polish \
  "Castrum zostanie zainstalowany tylko dla ciebie. Biblioteka z wcześniejszej wersji zostanie zachowana." \
  "Castrum zostanie usunięty. Twoja biblioteka i jej kopie zapasowe pozostaną na tym komputerze." \
  "Castrum jest otwarty. Zamknij go i spróbuj ponownie." \
  "Castrum wymaga 64-bitowego systemu Windows 10 lub nowszego."

; A program that is running cannot be opened for writing. Half of it would be replaced, and it would crash.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "castrum.exe"
  !insertmacro WaitUntilClosed "${WINDOW}"
  ${If} ${FileExists} "$INSTDIR\_internal\suite\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\castrum.exe"
  Delete "$INSTDIR\${WINDOW}"
  Delete "$INSTDIR\licences.txt"
!macroend

; Puts Castrum's folder on the user's PATH, or takes it off. NSIS's own strings would cut a long PATH short, so this
; works in a buffer, $1, where a semicolon stands on each side of every entry.
!macro EditPath wanted
  System::Alloc 140000
  Pop $1
  IntPtrOp $2 $1 + 2
  System::Call 'kernel32::lstrcpyW(p r1, w ";")'
  System::Call 'advapi32::RegGetValueW(p ${CURRENT_USER}, w "Environment", w "Path", i 0x10000006, p 0, p r2, *i 131072) i .r0'
  ${If} $0 = 0
    System::Call 'kernel32::lstrcatW(p r1, w ";")'
  ${EndIf}
  ${If} $0 = 0
  ${OrIf} $0 = 2 ; the user has no PATH yet
    StrCpy $3 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p r1, w r3) p .r4'
    ${If} $4 P<> 0
      StrLen $5 ";$INSTDIR"
      IntOp $5 $5 * 2
      IntPtrOp $5 $5 + $4
      System::Call 'kernel32::lstrlenW(p r5) i .r6'
      IntOp $6 $6 + 1
      IntOp $6 $6 * 2
      System::Call 'kernel32::RtlMoveMemory(p r4, p r5, i r6)'
    ${EndIf}
    !if ${wanted} == on
      StrCpy $3 "$INSTDIR;"
      System::Call 'kernel32::lstrcatW(p r1, w r3)'
    !endif
    System::Call 'kernel32::lstrlenW(p r2) i .r6'
    ${If} $6 = 0
      DeleteRegValue HKCU "Environment" "Path"
    ${Else}
      IntOp $6 $6 * 2
      IntPtrOp $5 $1 + $6
      System::Call '*$5(&i2 0)' ; the last semicolon becomes the end
      System::Call 'advapi32::RegSetKeyValueW(p ${CURRENT_USER}, w "Environment", w "Path", i 2, p r2, i r6)'
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
  ${EndIf}
  System::Free $1
!macroend

!macro Describe class label
  WriteRegStr HKCU "${CLASSES}\${class}" "" "${label}"
  WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "$INSTDIR\${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"$INSTDIR\${WINDOW}" "%1"'
!macroend

!macro Own suffix class label
  WriteRegStr HKCU "${CLASSES}\${suffix}" "" "${class}"
  !insertmacro Describe "${class}" "${label}"
!macroend

!macro Disown suffix class label
  DeleteRegKey HKCU "${CLASSES}\${suffix}"
  DeleteRegKey HKCU "${CLASSES}\${class}"
!macroend

!macro Offer suffix
  WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" "Castrum.file" ""
!macroend

!macro Withdraw suffix
  DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" "Castrum.file"
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram ; an earlier version's files would be found in place of this one's
  SetOutPath "$INSTDIR"
  File /r "frozen\castrum\*"
  File "licences.txt"
  WriteUninstaller "$INSTDIR\uninstall-castrum.exe"

  CreateShortcut "$SMPROGRAMS\Castrum.lnk" "$INSTDIR\${WINDOW}"
  CreateShortcut "$DESKTOP\Castrum.lnk" "$INSTDIR\${WINDOW}"
  !insertmacro Describe "Castrum.file" "Castrum file"
  !insertmacro EachKind Own Offer
  !insertmacro TellExplorer
  !insertmacro EditPath on

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Castrum"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\${WINDOW},0"
  WriteRegStr HKCU "${LISTING}" "Publisher" "${AUTHORS}"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall-castrum.exe"'
  WriteRegStr HKCU "${LISTING}" "QuietUninstallString" '"$INSTDIR\uninstall-castrum.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall-castrum.exe"
  RMDir "$INSTDIR"

  Delete "$SMPROGRAMS\Castrum.lnk"
  Delete "$DESKTOP\Castrum.lnk"
  DeleteRegKey HKCU "${CLASSES}\Castrum.file"
  !insertmacro EachKind Disown Withdraw
  !insertmacro TellExplorer
  !insertmacro EditPath off
  DeleteRegKey HKCU "${LISTING}"
SectionEnd

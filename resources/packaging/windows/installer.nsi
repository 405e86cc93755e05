; Installs for one user, with no administrator. build.sh defines VERSION, FOLDER, REMOVE and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Perceptron Lab"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Perceptron Lab"

!define PROGRAM "$INSTDIR\perceptron-lab.exe"
!define CONSOLE_PROGRAM "$INSTDIR\perceptron-lab.com"
!define SHORTCUT "$SMPROGRAMS\Perceptron Lab.lnk"
!define CLASSES "Software\Classes"
!define LESSON "PerceptronLab.Lesson"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PerceptronLab"
!define MUI_ICON perceptron-lab.ico
!define MUI_UNICON perceptron-lab.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"

!include MUI2.nsh
!include Integration.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Ukrainian
!insertmacro MUI_LANGUAGE SimpChinese

LangString RUNNING ${LANG_ENGLISH} "Perceptron Lab is still running. Close it, and try again."
LangString RUNNING ${LANG_UKRAINIAN} "Perceptron Lab ще працює. Закрийте програму й повторіть спробу."
LangString RUNNING ${LANG_SIMPCHINESE} "Perceptron Lab 仍在运行。请先关闭它，然后重试。"

; A running program's file cannot be opened for writing, and so can be neither replaced nor removed.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY +2
        Abort "$(RUNNING)"
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "${CONSOLE_PROGRAM}"
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.plab" "" "${LESSON}"
    WriteRegStr HKCU "${CLASSES}\${LESSON}" "" "Perceptron Lab lesson"
    WriteRegStr HKCU "${CLASSES}\${LESSON}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${LESSON}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${ENTRY}" DisplayName "Perceptron Lab"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Lessons, preferences and unsaved work stay.
Section Uninstall
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "${CONSOLE_PROGRAM}"
    !include "${REMOVE}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${CLASSES}\.plab"
    DeleteRegKey HKCU "${CLASSES}\${LESSON}"
    DeleteRegKey HKCU "${ENTRY}"
    ${NotifyShell_AssocChanged}
SectionEnd

; The installer, for one user and without an administrator.
; installer.py defines VERSION, BUNDLE, KILOBYTES, PICTURES and OUTPUT.

Unicode true
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\prefgui"
!define CLASSES "Software\Classes"
!define MATCH_TYPE "prefgui.match"
!define PROGRAM "$INSTDIR\prefgui.exe"

; The exit codes, beside NSIS's own 1 (cancelled) and 2 (failed).
!define GAME_IS_RUNNING 10
!define FOLDER_IS_TAKEN 11
!define WINDOWS_IS_TOO_OLD 12

Name "$(GameName)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\prefgui"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "prefgui ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "prefgui"
VIAddVersionKey /LANG=0 "FileDescription" "Préférence Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT licence"

!define MUI_ICON "${PICTURES}/icon.ico"
!define MUI_UNICON "${PICTURES}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}/side.bmp"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Préférence"
!define MUI_LANGDLL_INFO "Language · Sprache · Nyelv · Jezik · Язык"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"

!define MUI_WELCOMEPAGE_TITLE "$(GameName) ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\r$\n$\r$\n$(MatchesStay)$\r$\n$\r$\n$_CLICK"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipWhenUpgrading
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RefuseTakenFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(GameName) ${VERSION}"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_FINISHPAGE_SHOWREADME  ; the page's second check box
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing) $(MatchesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include texts.nsh
!insertmacro MUI_RESERVEFILE_LANGDLL

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel ${GAME_IS_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what the installer put there: a player may have saved matches in the same folder.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\prefgui.com"
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
    ${EndIf}
    Delete "${PROGRAM}"
    Delete "$INSTDIR\prefgui.com"
    Delete "$INSTDIR\prefgui.pkg"
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" "DisplayName"  ; in the language of that installation
    Delete "$SMPROGRAMS\$1.lnk"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ; NSIS knows Serbian only by its older numbers, and would take the present ones for Croatian.
    System::Call "kernel32::GetUserDefaultUILanguage() i .r0"
    IntOp $0 $0 & 0xFFFF
    ${If} $0 = 0x241A
    ${OrIf} $0 = 0x181A
    ${OrIf} $0 = 0x2C1A
        StrCpy $LANGUAGE ${LANG_SERBIANLATIN}
    ${ElseIf} $0 = 0x281A
    ${OrIf} $0 = 0x1C1A
    ${OrIf} $0 = 0x301A
        StrCpy $LANGUAGE ${LANG_SERBIAN}
    ${EndIf}
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        SetErrorLevel ${WINDOWS_IS_TOO_OLD}
        Quit
    ${EndIf}
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Function SkipWhenUpgrading
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
    ${AndIf} ${FileExists} "${PROGRAM}"
        Abort
    ${EndIf}
FunctionEnd

; An upgrade or a removal deletes these whole, so they must not be another program's.
Function RefuseTakenFolder
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
    ${OrIf} ${FileExists} "${PROGRAM}"
        Return
    ${EndIf}
    ${If} ${FileExists} "$INSTDIR\_internal"
    ${OrIf} ${FileExists} "$INSTDIR\licences"
    ${OrIf} ${FileExists} "$INSTDIR\uninstall.exe"
        MessageBox MB_ICONEXCLAMATION "$(FolderTaken)" /SD IDOK
        ${IfThen} ${Silent} ${|} SetErrorLevel ${FOLDER_IS_TAKEN} ${|}
        Abort
    ${EndIf}
FunctionEnd

Function PutOnDesktop
    CreateShortcut "$DESKTOP\$(GameName).lnk" "${PROGRAM}"
FunctionEnd

Section
    Call RefuseTakenFolder  ; a silent installation has no pages
    SetDetailsPrint textonly
    !insertmacro RemoveProgram

    ; First what makes an interrupted installation removable.
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "$(GameName)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1

    File /r "${BUNDLE}/*"

    CreateShortcut "$SMPROGRAMS\$(GameName).lnk" "${PROGRAM}"
    WriteRegStr HKCU "${CLASSES}\.pref" "" "${MATCH_TYPE}"
    WriteRegStr HKCU "${CLASSES}\.pref\OpenWithProgids" "${MATCH_TYPE}" ""
    WriteRegStr HKCU "${CLASSES}\${MATCH_TYPE}" "" "$(MatchType)"
    WriteRegStr HKCU "${CLASSES}\${MATCH_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${MATCH_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro AnnounceFileTypes
SectionEnd

Section "Uninstall"
    !insertmacro RemoveProgram
    Delete "$DESKTOP\$1.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ReadRegStr $0 HKCU "${CLASSES}\.pref" ""
    ${If} $0 == "${MATCH_TYPE}"  ; another program may have taken the type over
        DeleteRegValue HKCU "${CLASSES}\.pref" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.pref\OpenWithProgids" "${MATCH_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pref\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pref"
    DeleteRegKey HKCU "${CLASSES}\${MATCH_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
SectionEnd

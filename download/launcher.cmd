@echo off
rem Starts Beetle Drive. Anything typed after this file's name goes to "beetle serve".
rem No path stands in brackets or outside quotes, as a folder's name may hold any punctuation.
setlocal DisableDelayedExpansion
title Beetle Drive
if not exist "%~dp0program\node.exe" goto alone
if not exist "%~dp0program\beetle.js" goto alone

"%~dp0program\node.exe" "%~dp0program\beetle.js" serve --open %*
set code=%errorlevel%
if "%code%"=="0" exit /b 0
echo.
echo Beetle Drive has stopped because of a problem. Saved games are kept.
echo Follow any advice above, and start it again. If that does not help,
echo check that this is the download for your computer, and extract it afresh.
goto wait

:alone
set code=1
echo Beetle Drive cannot start from inside the zip, or away from its folder.
echo Extract the whole zip first: right-click it, and choose "Extract All".
echo Then open the new "Beetle Drive" folder, and start it from there.

:wait
echo.
pause
exit /b %code%

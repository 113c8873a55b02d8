@echo off
rem Runs Motive from its unpacked archive. Extra JVM options go in MOTIVE_JAVA_OPTS.
setlocal DisableDelayedExpansion
for %%F in ("%~dp0..") do set "MOTIVE_HOME=%%~fF"
set "MOTIVE_JAR=%MOTIVE_HOME%\lib\motive-cli.jar"

for %%F in (java.exe) do set "MOTIVE_JAVA=%%~$PATH:F"
if defined JAVA_HOME set "MOTIVE_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%MOTIVE_JAVA%" goto found
echo error: Motive needs Java, 17 or later, and cannot find it. Install it, or set JAVA_HOME. 1>&2
exit /b 2

:found
rem A class archive and compiled rules fit only one copy of the jar and one Java, which their sizes and times stand for.
for %%F in ("%MOTIVE_JAR%") do for %%J in ("%MOTIVE_JAVA%") do set "MOTIVE_BUILD=%%~zF %%~tF %%~zJ %%~tJ"
set "MOTIVE_BUILD=%MOTIVE_BUILD:/=-%"
set "MOTIVE_ARCHIVE=%LOCALAPPDATA%\motive%~p0%MOTIVE_BUILD::=-%.jsa"
set MOTIVE_TUNING="@%MOTIVE_HOME%\bin\java.options" "-Dmotive.home=%MOTIVE_HOME%" "-Dmotive.cache=%MOTIVE_ARCHIVE%.rules"
if exist "%MOTIVE_ARCHIVE%" goto prepared
mkdir "%MOTIVE_ARCHIVE%.rules" 2>nul
if not exist "%MOTIVE_ARCHIVE%.rules" goto prepared
echo Preparing Motive to start quickly. This happens once. 1>&2
"%MOTIVE_JAVA%" %MOTIVE_TUNING% -XX:TieredStopAtLevel=1 -cp "%MOTIVE_JAR%" dev.motive.cli.Preparation "%MOTIVE_ARCHIVE%" <nul >nul 2>&1

:prepared
set MOTIVE_CLASSES=
if exist "%MOTIVE_ARCHIVE%" for %%F in ("%MOTIVE_ARCHIVE%") do if not "%%~zF"=="0" set MOTIVE_CLASSES="-XX:SharedArchiveFile=%%~F"

rem The arguments are compared in brackets, since quotes would pair up with their own.
set MOTIVE_BUSY="@%MOTIVE_HOME%\bin\busy.options"
if [%1]==[sweep] goto run
:next
shift
if [%1]==[--players] goto run
if [%1]==[--telnet] goto run
if not [%1]==[] goto next
set MOTIVE_BUSY=

:run
rem Motive prints UTF-8. Left to itself, chcp would swallow what is piped in.
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul') do set "MOTIVE_CODE_PAGE=%%P"
chcp 65001 <nul >nul
"%MOTIVE_JAVA%" %MOTIVE_TUNING% %MOTIVE_BUSY% %MOTIVE_CLASSES% %MOTIVE_JAVA_OPTS% -jar "%MOTIVE_JAR%" %*
set MOTIVE_STATUS=%ERRORLEVEL%
chcp %MOTIVE_CODE_PAGE% <nul >nul
exit /b %MOTIVE_STATUS%

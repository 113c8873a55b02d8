@echo off
rem Runs Motive from its unpacked archive. Extra JVM options go in MOTIVE_JAVA_OPTS.
setlocal
for %%F in ("%~dp0..") do set "MOTIVE_HOME=%%~fF"
set "MOTIVE_JAVA=java.exe"
if defined JAVA_HOME set "MOTIVE_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%MOTIVE_JAVA%" goto run
where /q java.exe
if not errorlevel 1 if not defined JAVA_HOME goto run
echo error: Motive needs Java, 17 or later, and cannot find it. Install it, or set JAVA_HOME. 1>&2
exit /b 2

:run
set "MOTIVE_SWEEP="
if "%~1"=="sweep" set MOTIVE_SWEEP="@%MOTIVE_HOME%\bin\busy.options"
"%MOTIVE_JAVA%" "@%MOTIVE_HOME%\bin\java.options" %MOTIVE_SWEEP% "-Dmotive.home=%MOTIVE_HOME%" %MOTIVE_JAVA_OPTS% -jar "%MOTIVE_HOME%\lib\motive-cli.jar" %*
exit /b %ERRORLEVEL%

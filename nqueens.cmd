@echo off
rem Runs nqueens on Windows, building it on first use. Needs a JDK (17 or newer) and Maven.
rem To have it built again after the sources have changed, delete tools\cli\target\nqueens.jar.
setlocal
set "jar=%~dp0tools\cli\target\nqueens.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

if not exist "%jar%" (
  echo nqueens: building, which takes a minute or so the first time 1>&2
  pushd "%~dp0"
  call mvn -B -q -Dmaven.test.skip -pl tools/cli -am package 1>&2 <nul
  if errorlevel 1 if exist "%jar%" del "%jar%"
  popd
)
if not exist "%jar%" (
  echo nqueens: the build failed; it needs a JDK, 17 or newer, and Maven, 3.8.7 or newer 1>&2
  exit /b 3
)

"%java%" %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%

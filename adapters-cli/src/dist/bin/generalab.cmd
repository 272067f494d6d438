@echo off
rem Runs Generalab with the Java in JAVA_HOME, or else the one on the path.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -XX:+UseParallelGC -XX:MaxNewSize=128m -jar "%~dp0..\lib\generalab.jar" %*
exit /b %errorlevel%

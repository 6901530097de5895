@echo off
rem Offers Storyshelf under "Open with" for this user, and changes no default.
rem "open-with.cmd remove" takes it away again.
setlocal
set classes=HKCU\Software\Classes
set kinds=.txt .md .markdown .html .htm .xhtml .epub .pdf .rtf .odt .docx .csv .tsv .jsonl .ndjson

if "%~1"=="remove" (
  reg delete %classes%\Storyshelf.Story /f >nul
  for %%k in (%kinds%) do reg delete %classes%\%%k\OpenWithProgids /v Storyshelf.Story /f >nul
  exit /b
)
reg add %classes%\Storyshelf.Story\shell\open\command /ve /f /d "\"%~dp0storyshelf.exe\" open \"%%1\"" >nul
for %%k in (%kinds%) do reg add %classes%\%%k\OpenWithProgids /v Storyshelf.Story /f >nul

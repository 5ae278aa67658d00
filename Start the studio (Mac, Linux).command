#!/bin/sh
# Double-click this to open the studio in your browser.
cd "$(dirname "$0")" || exit 1

stay_open() {
  echo "Press Enter to close this window."
  read -r _
  exit 1
}

for python in python3 python3.14 python3.13 python3.12 python3.11 /opt/homebrew/bin/python3 /usr/local/bin/python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    "$python" scripts/start_studio.py "$@" || stay_open
    exit 0
  fi
done
echo "The studio needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and try again."
stay_open

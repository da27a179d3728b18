name: mapkit
description: Check board game maps and rulesets, upload their PDFs, and make a site to play on.
branding:
  icon: map
  color: green

inputs:
  paths:
    description: The files and folders to check, one a line.
    default: .
  strict:
    description: Whether warnings fail the job too (true or false).
    default: "false"
  build:
    description: The maps whose PDFs to build and upload, one a line. By default, none.
    default: ""
  artifact-name:
    description: The name of the upload.
    default: mapkit-pdfs
  pages:
    description: >-
      A route map whose web game and print kit to upload for actions/deploy-pages. By default, none.
    default: ""
  python-version:
    description: The Python that runs mapkit.
    default: "3.12"

# Inputs reach the scripts only as environment variables, so that none can become code.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - name: Install mapkit
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/mapkit"
        scripts="$RUNNER_TEMP/mapkit/bin"
        if [ "$RUNNER_OS" = Windows ]; then scripts="$RUNNER_TEMP/mapkit/Scripts"; fi
        "$scripts/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
        echo "MAPKIT=$scripts/mapkit" >> "$GITHUB_ENV"

    - name: Validate
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        STRICT: ${{ inputs.strict }}
      run: |
        arguments=(--format github)
        if [ "$STRICT" = true ]; then arguments+=(--strict); fi
        arguments+=(--)
        while read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        "$MAPKIT" validate "${arguments[@]}"

    - name: Build
      if: inputs.build != ''
      shell: bash
      env:
        MAPS: ${{ inputs.build }}
      run: |
        while read -r map; do
          if [ -n "$map" ]; then
            folder="$(basename -- "${map%/map.json}" .json | tr . _)"
            while [ -e "$RUNNER_TEMP/mapkit-out/$folder" ]; do folder+=_; done
            "$MAPKIT" build --games 0 -o "$RUNNER_TEMP/mapkit-out/$folder" -- "$map" < /dev/null
          fi
        done <<< "$MAPS"

    - name: Upload the PDFs
      if: inputs.build != ''
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ runner.temp }}/mapkit-out/**/*.pdf
        if-no-files-found: error

    - name: Make the site
      if: inputs.pages != ''
      shell: bash
      env:
        MAP: ${{ inputs.pages }}
      run: |
        "$MAPKIT" export web -o "$RUNNER_TEMP/mapkit-site" --kit kit/ -- "$MAP"
        "$MAPKIT" build --games 0 -o "$RUNNER_TEMP/mapkit-site/kit" -- "$MAP"

    - name: Upload the site
      if: inputs.pages != ''
      uses: actions/upload-pages-artifact@v3
      with:
        path: ${{ runner.temp }}/mapkit-site

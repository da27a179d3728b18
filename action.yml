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
  compare:
    description: >-
      The maps to play against their base on a pull request, one a line. By default, none.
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
      uses: actions/setup-python@v7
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

    - name: Compare
      if: inputs.compare != '' && github.event_name == 'pull_request'
      shell: bash
      env:
        MAPS: ${{ inputs.compare }}
        BASE: ${{ github.event.pull_request.base.sha }}
      # A map that is new, or was broken before, is no reason to fail. Indented, names stay text.
      run: |
        git cat-file -e "$BASE" 2> /dev/null || git fetch --quiet --depth 1 origin "$BASE" || true
        while read -r map; do
          if [ -n "$map" ]; then
            printf '\n### mapkit compare\n\n'
            {
              printf '%s\n\n' "$map"
              "$MAPKIT" compare -- "$BASE:./$map" "$map" < /dev/null 2>&1 ||
                echo "So there is nothing to compare it with."
            } | tr -d '\r' | sed 's/^/    /'
          fi
        done <<< "$MAPS" >> "$GITHUB_STEP_SUMMARY"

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
      uses: actions/upload-artifact@v7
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
      uses: actions/upload-pages-artifact@v5
      with:
        path: ${{ runner.temp }}/mapkit-site

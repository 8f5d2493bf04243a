version: "2"
run:
  timeout: 20m
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 20
    depguard:
      rules:
        # Imports run from app to widgets to solvers, and only the widgets and app's gui have Fyne.
        solvers:
          files: ["${base-path}/solvers/**"]
          deny:
            - pkg: fyne.io
            - pkg: puzzlebench/app
            - pkg: puzzlebench/resources
            - pkg: puzzlebench/widgets
        widgets:
          files: ["${base-path}/widgets/**"]
          deny:
            - pkg: puzzlebench/app
        painters:
          files: ["${base-path}/widgets/*/*paint/**", "${base-path}/widgets/{paint,scene}/**"]
          deny:
            - pkg: fyne.io
        # In app/internal, gui imports state and core, and state and cli import core. None names a puzzle.
        gui:
          files: ["${base-path}/app/internal/gui/**", "!$test"]
          deny:
            - pkg: puzzlebench/app/internal/cli
            - &hexagon {pkg: puzzlebench/solvers/hexagon}
            - &slink {pkg: puzzlebench/solvers/slink}
            - &mill {pkg: puzzlebench/solvers/mill}
            - &hexagonWidgets {pkg: puzzlebench/widgets/hexagon}
            - &slinkWidgets {pkg: puzzlebench/widgets/slink}
            - &millWidgets {pkg: puzzlebench/widgets/mill}
        state:
          files: ["${base-path}/app/internal/state/**", "!$test", "!**/desktest/**"]
          deny:
            [*hexagon, *slink, *mill, *hexagonWidgets, *slinkWidgets, *millWidgets,
             pkg: fyne.io, pkg: puzzlebench/widgets$, pkg: puzzlebench/widgets/controls,
             pkg: puzzlebench/resources/theme, pkg: puzzlebench/resources/translate,
             pkg: puzzlebench/app/internal/gui, pkg: puzzlebench/app/internal/cli]
        cli:
          files: ["${base-path}/app/internal/cli/**", "!$test"]
          deny:
            [*hexagon, *slink, *mill, *hexagonWidgets, *slinkWidgets, *millWidgets,
             pkg: fyne.io, pkg: puzzlebench/widgets$, pkg: puzzlebench/widgets/controls,
             pkg: puzzlebench/app/internal/gui, pkg: puzzlebench/app/internal/state]
        core:
          files: ["${base-path}/app/internal/core/**", "!$test"]
          deny:
            [*hexagon, *slink, *mill, *hexagonWidgets, *slinkWidgets, *millWidgets,
             pkg: fyne.io, pkg: puzzlebench/widgets$, pkg: puzzlebench/widgets/controls,
             pkg: puzzlebench/app/internal/gui, pkg: puzzlebench/app/internal/state, pkg: puzzlebench/app/internal/cli]
  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: _test\.go
        linters: [gocognit]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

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
        solvers-stand-alone:
          files: ["${base-path}/solvers/**"]
          deny:
            - pkg: fyne.io
            - pkg: puzzlebench/app
            - pkg: puzzlebench/resources
            - pkg: puzzlebench/widgets
        widgets-know-no-app:
          files: ["${base-path}/widgets/**"]
          deny:
            - pkg: puzzlebench/app
        painters-have-no-fyne:
          files: ["${base-path}/widgets/*paint/**"]
          deny:
            - pkg: fyne.io
        app-serves-any-puzzle:
          files: ["${base-path}/app/internal/**", "!$test"]
          deny:
            - pkg: puzzlebench/solvers/hexagon
            - pkg: puzzlebench/solvers/mill
            - pkg: puzzlebench/solvers/slink
            - pkg: puzzlebench/widgets/hexboard
            - pkg: puzzlebench/widgets/hexpaint
            - pkg: puzzlebench/widgets/millboard
            - pkg: puzzlebench/widgets/millpaint
            - pkg: puzzlebench/widgets/slinkboard
            - pkg: puzzlebench/widgets/slinkpaint
        views-know-no-state:
          files: ["${base-path}/app/internal/{shell,kit}/**"]
          deny:
            - pkg: puzzlebench/app/internal/desk
            - pkg: puzzlebench/app/internal/tasks
            - pkg: puzzlebench/app/internal/workspace
            - pkg: puzzlebench/solvers/hexagon
            - pkg: puzzlebench/solvers/mill
            - pkg: puzzlebench/solvers/slink
            - pkg: puzzlebench/widgets/hexboard
            - pkg: puzzlebench/widgets/hexpaint
            - pkg: puzzlebench/widgets/millboard
            - pkg: puzzlebench/widgets/millpaint
            - pkg: puzzlebench/widgets/slinkboard
            - pkg: puzzlebench/widgets/slinkpaint
        state-has-no-fyne:
          files: ["${base-path}/app/internal/{command,protocol,desk,tasks,filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: fyne.io
            - pkg: puzzlebench/resources/theme
            - pkg: puzzlebench/resources/translate
        state-has-no-widgets:
          list-mode: lax
          files: ["${base-path}/app/internal/{command,protocol,desk,tasks,filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**", "!$test"]
          allow: [puzzlebench/widgets/paint]
          deny:
            - pkg: puzzlebench/widgets
        job-is-standard-library-only:
          list-mode: strict
          files: ["${base-path}/app/internal/job/**", "!$test"]
          allow: [$gostd, puzzlebench/app/internal/crash]

        # The layers of app/internal. Each imports only those after it:
        #   window; helpwindow, panes; shell; kit; desk; tasks; filing; workspace;
        #   ui; session; document; coach, trial; process, batch, picture; files; job
        # A rule names one package, and lists the packages that must not import it.
        window-is-a-higher-layer:
          files: ["${base-path}/app/internal/{helpwindow,panes,shell,kit,desk,tasks,filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/window
        helpwindow-is-a-higher-layer:
          files: ["${base-path}/app/internal/{panes,shell,kit,desk,tasks,filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/helpwindow
        panes-is-a-higher-layer:
          files: ["${base-path}/app/internal/{helpwindow,shell,kit,desk,tasks,filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/panes
        shell-is-a-higher-layer:
          files: ["${base-path}/app/internal/{kit,desk,tasks,filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/shell
        kit-is-a-higher-layer:
          files: ["${base-path}/app/internal/{desk,tasks,filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/kit
        desk-is-a-higher-layer:
          files: ["${base-path}/app/internal/{tasks,filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/desk
        tasks-is-a-higher-layer:
          files: ["${base-path}/app/internal/{filing,workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/tasks
        filing-is-a-higher-layer:
          files: ["${base-path}/app/internal/{workspace,ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/filing
        workspace-is-a-higher-layer:
          files: ["${base-path}/app/internal/{ui,session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/workspace
        ui-is-a-higher-layer:
          files: ["${base-path}/app/internal/{session,document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/ui
        session-is-a-higher-layer:
          files: ["${base-path}/app/internal/{document,coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/session
        document-is-a-higher-layer:
          files: ["${base-path}/app/internal/{coach,trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/document
        trial-is-a-higher-layer:
          files: ["${base-path}/app/internal/{process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/trial
        process-is-a-higher-layer:
          files: ["${base-path}/app/internal/{batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/process
        coach-is-a-higher-layer:
          files: ["${base-path}/app/internal/{trial,process,batch,picture,photo,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/coach
        batch-is-a-higher-layer:
          files: ["${base-path}/app/internal/{process,picture,files,job}/**", "!$test"]
          deny:
            - pkg: puzzlebench/app/internal/batch
        picture-is-a-higher-layer:
          files: ["${base-path}/app/internal/{batch,files,job}/**"]
          deny:
            - pkg: puzzlebench/app/internal/picture
        files-is-a-higher-layer:
          files: ["${base-path}/app/internal/job/**"]
          deny:
            - pkg: puzzlebench/app/internal/files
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

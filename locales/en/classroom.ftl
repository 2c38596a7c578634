### The page's Teacher tab.

classroom-tab = Teacher
classroom-steps = The teacher's job
classroom-step = { $name ->
   *[exam] Exam task
    [variants] Variants
    [marking] Marks
    [program] Program
    [class] Class
  }

## The exam form.

classroom-pile = Pile besides S
classroom-one-pile = none
classroom-moves = Moves
classroom-end = The game ends at
classroom-at-least = at least
classroom-at-most = at most
classroom-target = Stones
classroom-watched = What is counted
classroom-watch = { $name ->
   *[total] the two piles together
    [product] the product of the piles
    [largest] the larger pile
  }
classroom-luck = Task 19: Vanya wins with his first move
classroom-after-a-poor-move = after a poor move by Petya
classroom-after-any-move = whatever Petya does
classroom-find-in = { $label ->
   *[19] Task 19. Find
    [20] Task 20: Petya wins with his second move. Find
    [21] Task 21: Vanya wins with his first or second move. Find
  }
classroom-find = { $name ->
   *[least] the smallest S
    [most] the largest S
    [two] the two smallest S
    [ends] the smallest and the largest S
    [all] every S
    [count] how many S there are
  }
classroom-answers = Answers
classroom-fill-in = Type the moves, and whole numbers for the stones.
classroom-task = Task { $label }:
classroom-none = there is no such S
classroom-to-variants = Make variants
classroom-to-program = Show the program
classroom-solution = Solution
classroom-tree = Strategy tree
classroom-tree-start = For

# The file that the form stands for. Each line end here is one there.
classroom-file =
    game "Tasks 19–21"
    players Petya, Vanya
    vary { $range }
    start { $piles }
    moves { $moves }
    target { $watched ->
       *[total] { "" }
        [product] product(piles){ " " }
        [largest] max(piles){ " " }
    }{ $end }
    ask "19": { $first } S where Vanya { $luck ->
       *[poor] could win
        [any] wins
    } in 1
    ask "20": { $second } S where Petya wins in 2
    ask "21": { $third } S where Vanya wins in 2
classroom-file-find = { $name ->
   *[least] min
    [most] max
    [two] min 2
    [ends] min and max
    [all] all
    [count] count
  }

## Variants.

classroom-subjects = Tasks
classroom-subject = { $name ->
   *[own] My own, below
    [exam] Exam tasks 19–21
    [race] Races
    [nim] Nim
    [puzzles] Puzzles
  }
classroom-count = Variants, 1–200
classroom-vary = Numbers to change, if not the target and the piles
classroom-make = Make variants
classroom-variants-intro = Every variant gets the same moves and questions, other numbers, and a key of its own. The key is a file apart.
classroom-made = { $variants ->
    [one] One variant is
   *[other] { $variants } variants are
  } ready. Keep the key: the answers are marked against it.
classroom-print-sheets = Print the variants
classroom-print-key = Print the key
classroom-save-sheets = Download the variants
classroom-save-key = Download the key
classroom-save-table = Download a table for the answers
classroom-preview = The pupils' pages

## Marks.

classroom-drop-answers = Drop a table of the pupils' answers here: Excel, OpenDocument or CSV, with a name, a variant and a column for each question.
classroom-open-answers = Choose the table
classroom-open-key = Choose a key
classroom-own-key = The key is { $name }.
classroom-made-key = { $is_made ->
    [yes] The key is that of the variants that you made last.
   *[no] The key is needed too: drop its file here.
  }
classroom-table = The table is { $name }.
classroom-too-large = { $name } is too large for a table of answers or a key.
classroom-save-marks = Download the marks

## The program.

classroom-copy = Copy
classroom-copied = The program has been copied.
classroom-selected = The program is selected: press Ctrl+C to copy it.

## A class's files.

classroom-drop-class = Drop the pupils' .game files here, or their folder. Each is checked, and a false claim gets a counter-example.
classroom-open-files = Choose files
classroom-open-folder = Choose a folder
classroom-no-games = None of these files has a name that ends in .game.
classroom-claims = What every file must meet
classroom-claims-example = expect Second wins
classroom-folder = class
classroom-claims-file = your claims
classroom-save-page = Download with counter-examples

## Handling a block

handling-heading = Действия с блоком
turn-help = Повернуть блок в руке
turn = Поворот
drop-help = Уронить его вниз
drop = Вниз
shelve-help = Убрать его на полку
return-help = Вернуть его на место
return = На место

## With the keyboard alone

keyboard-heading = Только с клавиатуры
arrows-help = Выбрать блок или сдвинуть тот, что в руке
fine-step-help = Сдвинуть его совсем чуть-чуть
edge-step-help = Сдвинуть его до ближайшего края
cycle-help = Перебрать все блоки по очереди
pick-or-put-help = Взять выбранный блок или положить его
pick-up = Взять
put-down = Положить

## A code that cannot be read

code-character = В коде уровня бывают только латинские буквы и цифры. Лишний символ: { $character }.
code-too-short = Для кода уровня это слишком коротко.
code-incomplete = Код неполный: в нём { $found } из { $expected } { $expected ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символа
    }.
code-mistyped = Это не код уровня. Может быть, в нём опечатка или пропущен символ?
code-unknown = В коде опечатка, или он из более новой версии Flipstack.
code-false-packing = В укладке из этого кода блоки перекрываются или выступают из коробки.
code-whole-set = Это код целого набора, а не одного уровня.

## A set that cannot be read
## The words of the file format stay in English: set, level, author, note, id, revision, grid, bound, fixed, unturnable, at, start.

set-line = Строка { $line }: { $reason }
set-not-found = Такого файла нет.
set-unreadable = Не удалось прочитать файл: { $reason }.
set-too-large = Файл больше { $megabytes } МБ.
set-not-text = Это не текстовый файл. Сохраните его в UTF-8.
set-no-title = Набор должен начинаться с названия, например «set: Башни».
set-no-levels = В наборе нет уровней.
set-too-many-levels = Уровней в наборе может быть не больше { $most }.
set-too-many-blocks = Блоков в наборе может быть не больше { $most }.
set-unknown-set-field = Неизвестное поле «{ $word }:». У набора есть поля author, note, id и revision.
set-unknown-level-field = Неизвестное поле «{ $word }:». У уровня есть поля note, grid и bound.
set-repeated = «{ $word }» указано дважды.
set-too-long = Текст длиннее { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символа
    }.
set-bad-revision = В поле revision нужно целое число, а не «{ $found }».
set-bad-grid = В поле grid нужно целое число от 1 до { $most }, а не «{ $found }».
set-bad-bound = В поле bound нужно число от 0 до высоты решения, а не «{ $found }».
set-block-before-level = Перед блоками должно идти название уровня, например «level: Первые шаги».
set-no-blocks = В уровне нет ни одного подвижного блока.
set-bad-size = Блок начинается с ширины и высоты больше нуля, например «3 x 2», а здесь «{ $found }».
set-no-grid = Блок больше коробки. Чтобы задавать размеры в клетках, добавьте строку вида «grid: 10».
set-unknown-word = «{ $word }» — не цвет вида #ff7f50 и не одно из слов fixed, unturnable, at и start.
set-missing-numbers = После «{ $word }» нужно указать { $count } { $count ->
    [one] число
    [few] числа
    [many] чисел
   *[other] числа
    }.
set-wrong-start = Значение start противоречит остальной строке. Удалите «start» и его числа.
set-no-place =
    У блока не указано место, например «at 0 2». Оно нужно закреплённому блоку, а в решении — каждому.
set-outside = На этом месте блок выступает из коробки.
set-overlap = На этом месте блок перекрывает блок из строки { $line }.

## A set or a level that cannot be changed

set-not-own = Это чужой набор. Чтобы изменить его, сделайте копию.
set-bad-fixed-blocks = Закреплённые блоки уровня перекрываются или выступают из коробки.
saved-level-gone = Сохранённый уровень изменён, переименован или удалён.

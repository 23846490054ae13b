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

## The built-in sets and levels

built-in-scatter = Россыпь
built-in-scatter-note = Блоки случайных размеров. Уложите их как можно ниже.
built-in-first-steps = Первые шаги
built-in-tidy-up = Уборка
built-in-window-box = Цветник
built-in-low-tide = Отлив
built-in-moving-day = Переезд
built-in-ice-house = Ледяной дом
built-in-market-stall = Прилавок
built-in-rooftops = Крыши
built-in-print-shop = Типография
built-in-treasure-chest = Сундук с кладом
built-in-dry-stone-wall = Сухая кладка
built-in-full-cargo = Полный трюм

built-in-perfect-fit = Мозаика
built-in-perfect-fit-note = Прямоугольник разрезан на части. Не оставьте пустот.
built-in-four-tiles = Четыре плитки
built-in-paving-stones = Брусчатка
built-in-bento = Бэнто
built-in-windmill = Мельница
built-in-courtyard = Дворик
built-in-pack-ice = Льдины
built-in-composition = Композиция
built-in-allotments = Огороды
built-in-afterglow = Вечерняя заря
built-in-rock-pools = Заводи
built-in-clockwork = Часовой механизм
built-in-stained-glass = Витраж

built-in-classics = Классика
built-in-classics-note = Знаменитые разрезания. Все сходятся без пустот.
built-in-fibonacci = Фибоначчи
built-in-fibonacci-note = Квадраты с числами из «Книги абака» Фибоначчи (1202) заполняют 21 × 13.
built-in-one-to-ten = От одного до десяти
built-in-one-to-ten-note = Пять прямоугольников со сторонами от 1 до 10, без повторов, образуют квадрат.
built-in-mondrian = Мондриан
built-in-mondrian-note = Задача Мондриана на поле 8 × 8: все блоки разные, а площади как можно ближе.
built-in-little-quilt = Одеяльце
built-in-little-quilt-note = Задача Дьюдени об одеяле на поле 7 × 7: нужно не меньше девяти квадратов.
built-in-blanches-dissection = Разрезание Бланш
built-in-blanches-dissection-note = Квадрат из семи разных прямоугольников равной площади. Автор — Бланш Декарт.
built-in-moros-33-32 = Моронь, 33 × 32
built-in-moros-33-32-note = Збигнев Моронь, 1925: прямоугольник из девяти разных квадратов.
built-in-the-other-nine = Другие девять
built-in-the-other-nine-note = 69 × 61, тоже из девяти квадратов. Других нет, как выяснили Брукс, Смит, Стоун и Татт.
built-in-moros-65-47 = Моронь, 65 × 47
built-in-moros-65-47-note = Збигнев Моронь, 1925: его второй совершенный прямоугольник, из десяти квадратов.
built-in-stones-near-miss = Почти квадрат Стоуна
built-in-stones-near-miss-note = 177 × 176 Артура Стоуна: одиннадцать разных квадратов, и до квадрата не хватает единицы.
built-in-mrs-perkinss-quilt = Одеяло миссис Перкинс
built-in-mrs-perkinss-quilt-note = 13 × 13 из одиннадцати квадратов. Задача Сэма Лойда (1907) и Генри Дьюдени (1917).
built-in-brookss-jigsaw = Пазл Брукса
built-in-brookss-jigsaw-note = 112 × 75 Р. Л. Брукса. Его мать нашла второй способ сложить эти квадраты.
built-in-duijvestijns-square = Квадрат Дёйвестейна
built-in-duijvestijns-square-note = А. Й. В. Дёйвестейн, 1978: 112 × 112 из 21 разного квадрата. Меньше невозможно.

built-in-fixed-blocks = Закреплённые
built-in-fixed-blocks-note = Столбы, уступы и стены, которые не сдвинуть.
built-in-the-pillar = Столб
built-in-the-pillar-note = Столб остаётся на месте. Стройте вокруг него.
built-in-the-wall = Стена
built-in-the-wall-note = Закреплённый блок не учитывается в высоте.
built-in-the-ledge = Уступ
built-in-the-ledge-note = Место под уступом — тоже пустота.
built-in-the-cellar = Погреб
built-in-the-cellar-note = Двери нет, но блок можно пронести сквозь стену.
built-in-the-island = Остров
built-in-the-island-note = Он стоит на пути любой прямой.
built-in-the-steps = Ступеньки
built-in-the-steps-note = Над каждой ступенькой свой запас высоты.
built-in-the-well = Колодец
built-in-the-well-note = Один блок подходит к нему точно.
built-in-the-pothole = Выбоина
built-in-the-pothole-note = Не всякий уровень сходится без пустот.
built-in-the-beam = Балка
built-in-the-beam-note = Место есть и над ней, и под ней, и сбоку.
built-in-the-bottle = Бутылка
built-in-the-bottle-note = Заполните её до верха укладки, вместе с горлышком.
built-in-three-rooms = Три комнаты
built-in-three-rooms-note = Решите, что куда пойдёт, прежде чем заносить.
built-in-the-pegs = Колышки
built-in-the-pegs-note = Они малы, но каждый исключает много мест.

built-in-unturnable = Неповоротные
built-in-unturnable-note = Некоторые блоки нельзя поворачивать.
built-in-this-way-up = Не кантовать
built-in-this-way-up-note = Один блок повернуть нельзя. Остальные можно.
built-in-twins = Близнецы
built-in-twins-note = Два блока одного размера, но поворачивается только один.
built-in-room-to-spare = С запасом
built-in-room-to-spare-note = Если бы все поворачивались, сошлось бы без пустот.
built-in-roundabout = Карусель
built-in-roundabout-note = Три неповоротных блока подскажут путь.
built-in-false-friends = Ложные друзья
built-in-false-friends-note = Семь и три — десять.
built-in-tall-order = Высокая планка
built-in-tall-order-note = Пять и три — восемь.
built-in-lamp-post = Фонарь
built-in-lamp-post-note = Найдите место самого большого из неповоротных блоков.
built-in-odd-one-out = Белая ворона
built-in-odd-one-out-note = Повернуть можно только самый длинный блок.
built-in-the-letterbox = Почтовый ящик
built-in-the-letterbox-note = Блок, который заполнил бы щель, повёрнут не так.
built-in-neighbours = Соседи
built-in-neighbours-note = Четыре блока не поворачиваются, и у каждого на выбор две комнаты.
built-in-the-chimney = Дымоход
built-in-the-chimney-note = По ширине к дымоходу подходит не один блок.
built-in-removal-van = Фургон
built-in-removal-van-note = Помните о колёсах и не переворачивайте диван.

## Lengths

cells = { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
    [many] { $count } клеток
   *[other] { $count } клетки
    }
size-words = ширина { $width }, высота { $height }

## A level file or a colour file that cannot be read

file-line = { $file }, строка { $line }: { $reason }
file-whole = { $file }: { $reason }
file-too-large = Файл слишком большой.
file-long-line = Строка слишком длинная.
file-no-blocks = В файле нет блоков.
file-no-colours = В файле нет цветов.
file-too-many-blocks = Блоков в файле может быть не больше { $most }.
file-too-many-colours = Цветов в файле может быть не больше { $most }.
file-wrong-columns = { $expected } Значений в этой строке: { $found }.
file-not-data = { $expected } В файле написано «{ $found }».
file-expected-block = Блоку нужно 7 чисел: x, y, ширина, высота, красный, зелёный и синий.
file-expected-named-colour = Цвету нужны название и 3 числа: красный, зелёный и синий.
file-expected-colour = Здесь должен быть цвет, например #ff7f50.
file-expected-colour-names = Столбцы должны идти по порядку: красный, зелёный, синий.
file-expected-header = Заголовок должен стоять выше всех значений.
file-expected-row = Здесь должна быть строка таблицы.
file-unlike-header = Столбцов в заголовке: { $columns }, а в этой строке: { $found }.
file-missing-column = В заголовке нет столбца «{ $name }».
file-repeated-column = Два столбца могут означать «{ $name }». Переименуйте один.
file-mixed-units = В столбцах «{ $first }» и «{ $second }» разные единицы измерения.
file-percentages = В столбцах указаны проценты, а они не читаются.
file-open-quote = Кавычка не закрыта.
file-total-row = Эта строка — итог остальных. Удалите её.
file-empty-cell = Не хватает значения.
file-wrong-count = Указано количество { $promised }, а в файле их { $found }.
file-colour-model = Это цвета { $model }. Сохраните палитру в RGB или HEX.
file-level-for-colours = Это уровень, а не файл с цветами.
file-two-layouts = Цвета можно прочитать двумя способами. Запишите каждый в виде #ff7f50.
file-unclear = Непонятно, что означают значения.
value-not-a-number = «{ $value }» — не число.
value-grouped = В числе «{ $value }» есть разделители тысяч. Уберите их.
value-too-large = Число «{ $value }» слишком большое.
value-not-positive = Число «{ $value }» не больше нуля.
value-not-whole = «{ $value }» — не целое число.
value-not-a-component = «{ $value }» — не целое число от 0 до 255.
value-not-a-kind = «{ $value }» — не free, не fixed и не unturnable.
value-unclear-mark = В числе «{ $value }» знак может отделять тысячи или дробную часть. Уберите его или допишите ещё один десятичный знак.

## A file that was read with a warning

file-more-than-count = Указано количество { $promised }, а в файле их { $found }. Прочитаны все.
file-taken-as-title = Строка { $line }, «{ $text }», принята за заголовок.
file-taken-as-width = Строка { $line } принята за ширину, а не за количество.

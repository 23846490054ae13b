### Playing

## The launcher's card

flip = Flip
flip-screen = Flip · { $name }
card-blurb = Игра в кости для двоих. Чтобы победить, оставьте соперника без кубиков.
card-play = Играть
card-beside-continue = Матчи и задачи
card-daily = Задача дня
card-daily-solved = Задача дня ✓
unfinished-match = Раунд { $round }, счёт { $own }:{ $theirs }, соперник — { $opponent }
unfinished-linked = Раунд { $round }, счёт { $own }:{ $theirs }, соперник — { $opponent }, по сети
unfinished-unrolled = Матч по сети, который ещё не начался
unfinished-unconfirmed = Результат ещё не подтверждён соперником ({ $friend })
unfinished-puzzle = { $kind ->
    [Easy] Начатая лёгкая задача
    [Medium] Начатая средняя задача
    [Hard] Начатая трудная задача
   *[daily] Начатая задача дня
    }

## The first screen

home-slogan = Свой переверни, чужой сбрось.
home-aim = Оставьте соперника без кубиков, и точки на ваших станут очками.
home-computer = Игра с компьютером
home-opponent = Ваш соперник
home-level = Ранг { $level } из { $top }{ $state ->
    [beaten] , пройден
   *[other] {""}
    }
home-named-level = { $name }, ранг { $level } из { $top }{ $state ->
    [beaten] , пройден
   *[other] {""}
    }
home-play = Играть: { $opponent }
home-play-help = Начать матч с компьютером
home-continue = Продолжить
home-continue-help = Продолжить начатый матч
home-other = Другая версия
home-other-help = Этот матч продолжили в двух окнах. Переключиться на версию из другого окна.
home-friend = Игра с другом
home-friend-note = За одним экраном или по сети.
home-learn = Обучение
home-learn-note = Правила, а затем стратегия.
home-puzzles = Задачи
home-puzzles-note = Найдите ход к победе.
home-puzzles-due = Пора исправить { $count } { $count ->
    [one] ошибку
    [few] ошибки
    [many] ошибок
   *[other] ошибки
    }.
home-matches = Ваши матчи
home-matches-note = Доиграйте или разберите любой.
home-prompt = Начните матч с компьютером или выберите что-нибудь другое.
home-prompt-unfinished = Продолжите матч или начните новый. Все матчи сохраняются.
home-prompt-newcomer = Впервые во Flip? Откройте «Обучение» — урок займёт минуту. Или сразу начните матч.

ladder-next = Далее
ladder-you = Вы
ladder-beaten = Пройдено рангов: { $count } из { $top }
ladder-stars = За победу без помощи даётся звезда.
ladder-unrated = Доиграйте матч, чтобы получить рейтинг.
rating-told = Ваш рейтинг: { $way ->
    [up] { $rating } (+{ $change })
    [down] { $rating } (−{ $change })
   *[same] { $rating }
    }, { $level }{ $state ->
    [provisional] , предварительный
   *[settled] {""}
    }
rating-level = около ранга { $level }
rating-below-levels = ниже ранга 1
rating-explained = { $state ->
    [provisional] Пока вы не сыграете ещё несколько матчей, рейтинг предварительный. Его погрешность
   *[settled] Погрешность вашего рейтинга
    } — около { $uncertainty } { $uncertainty ->
    [one] пункта
    [few] пунктов
    [many] пунктов
   *[other] пункта
    }. Один ранг — это 100 пунктов. Рейтинг зависит от счёта в матчах и от того, как часто вы находите лучший ход.

level-easy = Новичок
level-medium = Любитель
level-hard = Мастер
level-perfect = Гений
level-number = Ранг { $level }
level-never-ahead = Этот соперник никогда не думает наперёд.
level-sometimes-ahead = Этот соперник думает наперёд лишь иногда.
level-three-ahead = Этот соперник считает минимум на три хода вперёд.
level-eight-ahead = Этот соперник считает минимум на восемь ходов вперёд.
level-flawless = Этот соперник не ошибается.

## A match's options

dice-each = по { $dice } { $dice ->
    [one] кубику
    [few] кубика
    [many] кубиков
   *[other] кубика
    }
up-to-target = до { $target } { $target ->
    [one] очка
    [few] очков
    [many] очков
   *[other] очка
    }
options = Условия: { dice-each }, игра { up-to-target }
options-help = Показать или скрыть условия
options-name = Ваше имя
options-friend-name = Имя друга
options-dice = Кубиков
options-target = Очков для победы
options-target-explained = Обычно играют до { $usual }. Для короткого матча попробуйте { $short }.
options-fewer = Меньше очков
options-more = Больше очков
options-bad-target = Очков для победы может быть от 1 до 9999.
options-seed = Сид
options-seed-random = Случайный
seed-explained = Сид — число, от которого зависят броски. С одним и тем же сидом кубики всегда выпадают одинаково.

## Playing a friend

friend-here = За одним экраном
friend-here-note = Вы ходите по очереди в этом окне.
friend-start = Начать матч
friend-apart = По сети
friend-apart-note = Один приглашает, другой подключается.
friend-invite = Пригласить
friend-invite-help = Пригласить на матч друга за другим компьютером
friend-join = Войти
friend-join-help = Войти в матч друга по его приглашению
friend-choose-address = Выберите адрес, по которому друг сможет к вам подключиться.
friend-prompt = Начните матч здесь или сыграйте по сети с другом за другим компьютером.

## Learning

learn-rules = Правила
learn-rules-note = Короткий раунд с объяснением каждого шага.
learn-lesson = Пройти урок
learn-finished = { $lesson } ✓
learn-strategy = Уроки стратегии
learn-begun = { $lesson } ({ $solved }/{ $count })
learn-strategy-note = В каждом — один приём и практика.
learn-strategy-help = Пройти урок стратегии
learn-explore = Анализ
learn-board = Доска анализа
learn-board-note = Расставьте кубики и узнайте оценку каждого хода.
learn-prompt = Выберите урок. Пройденные отмечены галочкой.
learn-prompt-newcomer = Начните с правил. Урок займёт около минуты.

lesson-title = Учимся играть
lesson-step = Шаг { $step } из { $count }
lesson-finished = Пройдено
lesson-flip = Переворот
lesson-flip-teaching =
    Чтобы выиграть раунд, оставьте соперника без кубиков.

    В свой ход можно перевернуть один свой кубик на противоположную грань.
lesson-flip-prompt = Ваши кубики внизу. Выберите свою 1, чтобы перевернуть её на 6.
lesson-play = Сброс
lesson-play-teaching =
    Перевёрнутый кубик заперт: на нём замок, и снова его не перевернуть.

    Вместо переворота можно сбросить кубик соперника в центр. Тогда все ваши замки снимаются.
lesson-play-prompt = Выберите 2 у компьютера, чтобы сбросить её в центр.
lesson-change = Сдача
lesson-change-teaching =
    Когда ваш кубик сбрасывают, вы можете взять кубики из центра. Это сдача.

    В сумме она должна быть меньше сброшенного кубика. За вашу 6 — не больше 5.
lesson-change-prompt = Выберите в центре 2 и 3, а затем возьмите их.
lesson-win = Победа в раунде
lesson-win-teaching =
    Сдача не считается ходом, так что теперь ходите вы.

    В центре нет ничего меньше 3, и за свой последний кубик компьютер сдачи не получит.
lesson-win-prompt = Сбросьте последний кубик компьютера и выиграйте раунд.
lesson-scoring = Подсчёт очков
lesson-scoring-teaching =
    Победитель раунда получает столько очков, сколько точек на его кубиках.

    В матче каждый бросает пять кубиков, и начинает тот, у кого сумма меньше. Игра идёт до 50 очков.
lesson-result = Вот и все правила
counted-points = { $points } { $points ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
    }
lesson-result-detail = Раунд ваш: точки на кубиках приносят { counted-points }.
lesson-start-match = Сыграть с Новичком
lesson-end-prompt = Теперь сыграйте настоящий матч или вернитесь к урокам стратегии.
lesson-wrong-move = В матче так можно, но сейчас выбирайте кубики в золотой рамке.

## The board

board-computer = Компьютер · { $level }
board-you = { $name } (вы)
board-pips = { $count } { $count ->
    [one] точка
    [few] точки
    [many] точек
   *[other] точки
    }
board-pips-explained = Сумма точек на кубиках. Победитель раунда получает по очку за каждую свою точку.
board-target = / { $target }
board-target-points = / { $target } { $target ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
    }
board-middle-holds = В центре: { $dice }
counted-pips = { $pips } { $pips ->
    [one] точка
    [few] точки
    [many] точек
   *[other] точки
    }
board-player = { $name }: { counted-pips }
board-player-score = { $name }: { counted-pips }, очков — { $score } из { $target }
board-no-dice = Кубиков нет
board-middle = Центр
board-middle-empty = В центре пусто
die-in-middle = { $face } в центре
die-with-use = { $die }. { $effect }
die-in-hand = { $name }: { $face }
die-unflippable = { $name }: { $face }, заперта
tag-unflippable = Заперт до сброса
tag-flip = Переворот на { $face }
tag-play = Сброс
tag-play-change = { $most ->
    [0] Сброс: без сдачи
   *[other] Сброс: сдача до { $most }
    }
status-your-turn = Ваш ход
status-thinking = Думает
status-change = Берёт сдачу
status-stuck = Сбой
status-away = Не в сети
status-waiting = Ждёт
status-won = +{ counted-points }

turn-number-help = Сбросить кубик с этим числом или выбрать его для сдачи
turn-flip-help = А затем цифра — перевернуть свой кубик с этим числом
turn-flip-prompt = Нажмите цифру кубика, который хотите перевернуть.
turn-wait = Сейчас ходит { $name }.
turn-click = { $name }: нажмите на свой кубик, чтобы перевернуть, или на чужой, чтобы сбросить.
turn-click-only-play = { $name }: все ваши кубики заперты. Нажмите на чужой, чтобы сбросить его.
turn-keys = { $name }: выберите кубик { $device ->
    [pad] крестовиной
   *[keys] стрелками
    }. { $key } перевернёт свой или сбросит чужой.
turn-click-change = { $name }: выберите в центре кубики с суммой меньше { $played } и возьмите их.
turn-keys-change = { $name }: отметьте кнопкой { $key } кубики с суммой меньше { $played } и возьмите их.
turn-ready-change = { $name }: возьмите { $dice } или выберите в центре другую сдачу.
turn-only-change = { $name }: возьмите { $dice }, другой сдачи нет.
change-total = { $taken } из { $most } { $most ->
    [one] точки
    [few] точек
    [many] точек
   *[other] точки
    }
change-take = Взять { $dice }
change-one-die = { $face }
change-take-nothing = Не брать
change-take-help = Взять выбранные кубики как сдачу
change-lose = Проиграть раунд
change-lose-help = Не брать сдачу

told-flip = { $name } переворачивает { $face } на { $opposite }.
told-play = { $name } делает сброс: { $owner } теряет { $face }.
told-take = { $name } берёт { $dice }.
told-take-nothing = { $name } не берёт сдачу.
told-forced = { $told } Ход вынужденный.
told-resumed = Матч продолжается. { $told }
told-first = Начинает { $name }.
told-roll = Начинает { $name }: выпало меньше точек.
told-roll-after-tie = После переброса начинает { $name }: выпало меньше точек.

refused-no-die-to-flip = У вас нет { $face } для переворота.
refused-unflippable = Ваша { $face } заперта, пока вы не сбросите кубик соперника.
refused-no-die-to-play = У соперника нет { $face } для сброса.
refused-no-unflippable-die = У соперника нет запертой { $face }.
refused-not-in-middle = В центре нет { $dice }.
refused-too-much = Слишком большая сдача: в сумме { $pips }, а должно быть меньше { $played }.
refused-no-change = Сейчас сдачу не берут. Переверните свой кубик или сбросьте чужой.
refused-change-first = Сначала возьмите сдачу за { $face } или откажитесь от неё.
refused-round-over = Раунд окончен.
refused-no-roll = Следующий раунд пока начать нельзя.
refused-match-over = Матч окончен.

## The table

table-round = Раунд { $round }
table-goal = Чтобы выиграть раунд, оставьте соперника без кубиков.
table-rated = Матч на рейтинг
table-rated-explained = Результат пойдёт в рейтинг, если не пользоваться помощью и не отменять ходы.
table-unrated = Без рейтинга
table-unrated-explained = В рейтинг идут только матчи с компьютером, сыгранные с первого броска.
table-aided = Без рейтинга: помощь
table-aided-explained =
    В матче были подсказки, оценки ходов, предупреждения или отмена хода, поэтому в рейтинг он не идёт.
table-copy = Без рейтинга: копия
table-copy-explained = Этот матч начат с позиции из другого матча, у которого остаётся свой результат.
table-seed = Сид { $seed }
table-values-note = Числа — сколько очков ход выигрывает (+) или проигрывает (−) при идеальной игре. Лучший — со звездой.
table-continue-last = К прошлому матчу
log-heading = Ходы
log-empty = Ходов пока нет.
log-scroll = Листать ходы
log-flip = перев. { $face } на { $opposite }
log-play = сброс { $face }
log-play-yours = сброс вашей { $face }
log-take = сдача { $dice }
log-take-nothing = без сдачи

table-hint = Подсказка
table-hint-help = Показать лучший ход
table-undo = Отменить
table-redo = Вернуть
table-values = Оценки ходов
table-values-help = Показывать на каждом кубике, сколько очков выигрывает или проигрывает ход им при идеальной игре
table-warn = Предупреждать о проигрыше
table-warn-help = Переспрашивать перед ходом, который упускает раунд или матч
table-fast = Компьютер ходит быстрее
table-fast-help = Сократить паузы компьютера
table-forced = Вынужденные ходы — за меня
table-forced-help = Ходить за вас, когда другого хода нет или только один спасает от проигрыша раунда
table-show-seed = Показать сид бросков
table-resign = Сдаться
table-resign-help = Признать поражение в матче

resign-heading = { $name }, вы сдаётесь?
resign-text = Матч будет проигран.
resign-confirm = Да, сдаюсь
unrate-heading = Играть без рейтинга?
unrate-hint = Если взять подсказку, этот матч не пойдёт в рейтинг.
unrate-undo = Если отменить ход, этот матч не пойдёт в рейтинг.
unrate-values = Оценки показывают, сколько выигрывает или проигрывает каждый ход. С ними матч не пойдёт в рейтинг.
unrate-warnings = Предупреждения остановят вас перед проигрышным ходом. С ними матч не пойдёт в рейтинг.
unrate-confirm = Да, без рейтинга

hint-working = Поиск лучшего хода…
hint-outcome = При идеальной игре вы { $outcome ->
    [win] выиграете
   *[lose] всё же проиграете
    } { counted-points }.
hint-flip = Подсказка: переверните свою { $face }. { hint-outcome }
hint-play = Подсказка: сбросьте { $face } соперника. { hint-outcome }
hint-take = Подсказка: возьмите { $dice }. { hint-outcome }
hint-take-nothing = Подсказка: не берите сдачу. { hint-outcome }
warning-checking = Проверка хода…
warning-banner = Так вы упустите победу
warning-banner-match = Так вы упустите матч
warning-prompt = Осторожно: вместо победы (+{ $win }) этот ход ведёт к поражению (−{ $loss }).
warning-prompt-match = Осторожно: так вы проиграете раунд (−{ $loss }), а с ним и матч.
warning-prompt-short = Осторожно: так вы выиграете лишь { $win }, а для победы в матче нужно { $needed }.
warning-take-back = Взять назад
warning-insist = Да, сделать ход
computer-failed = Компьютер не смог выбрать ход.
computer-retry = Повторить попытку

result-round = { $name } выигрывает раунд
result-match = { $name } выигрывает матч
result-scores = { $first } — { $first_score } { $first_score ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
    }, { $second } — { $second_score }.
result-resigned = { $name } сдаётся.
result-congratulations = Поздравляем! { $result }
result-next = Новый раунд
result-next-help = Перейти к следующему раунду
result-review = Разбор
result-review-help = Разобрать только что сыгранный раунд
result-summary = Итоги
result-again = Ещё матч
result-round-prompt = Начните новый раунд или разберите этот, чтобы узнать, где всё решилось.
first-win-heading = { $level } впервые побеждён!
first-win-text = { $count ->
    [1] Это ваша первая звезда на шкале рангов, а всего их { $top }.
   *[other] Пройдено рангов: уже { $count } из { $top }.
    }
first-win-continue = Дальше
result-match-prompt = Дальше — итоги: они покажут, где решился исход матча.

## Inviting and joining

invite-title = Пригласить друга
invite-heading = Отправьте это приглашение другу
invite-heading-here = Сначала выберите адрес ниже
invite-terms = { $name } приглашает: { dice-each }, игра { up-to-target }
invite-copy = Копировать приглашение
invite-copied = Скопировано ✓
invite-long = { $start }… Скопируйте целиком
invite-change-address = Изменить адрес, к которому подключится друг
invite-own-address = Если у вас общая сеть или VPN, выберите свой адрес в ней
invite-no-address = У этого компьютера нет такого адреса.
invite-public = { $address } (публичный)
invite-forwarded = Если нет, пробросьте порт на роутере и введите его адрес
invite-example = Адрес роутера: АДРЕС или АДРЕС:ПОРТ
invite-use = Задать
invite-use-help = Записать введённый адрес в приглашение
invite-prompt = Пусть друг откроет Flip, выберет «Игра с другом», «Войти» и вставит приглашение.
invite-prompt-copied = Скопировано. Отправьте это другу: игра начнётся, когда он подключится.
invite-prompt-here = Это приглашение действует только на этом компьютере. Выберите адрес, доступный другу.
invite-still-waiting = { $problem } Ждём дальше.
reach-here = Адрес { $address } доступен только с этого компьютера.
reach-network = Адрес { $address } доступен другу в той же сети или VPN.
reach-internet = Адрес { $address } доступен всем в интернете.
reach-forwarded = Адрес { $address } должен вести на TCP-порт { $port } по адресу { $own }.
reach-forwarded-here = Адрес { $address } должен вести на TCP-порт { $port } этого компьютера.
network-needs =
    Компьютеры связываются напрямую, без сервера. Для этого нужна общая сеть, VPN или порт, проброшенный к тому, кто
    приглашает.

join-title = Войти в матч друга
join-heading = Матч вашего друга
join-invitation = Приглашение
join-example = { $device ->
    [pad] Введите его здесь
   *[keys] Вставьте ({ $key }) или введите его
    }
join-paste = Вставить приглашение
join-paste-button = Вставить
join-cancel = Отмена
join-cancel-help = Прекратить подключение
join-leads-to = Это приглашение ведёт на адрес { $address }.
join-connecting = Подключение к { $address }.
join-trying-again = { $problem } Пробуем снова.
join-prompt-empty = Попросите друга выбрать «Игра с другом», «Пригласить» и прислать вам приглашение.
join-prompt = Входите, пока у друга открыто приглашение.
join-prompt-waiting = Подождите, пока ответит компьютер друга.

## A match on two machines. The terminal shows some of these too.

linked-friend = Ваш друг
linked-here = { $name } в сети
linked-away = { $name } не в сети
linked-left = { $name } вне игры
linked-stopped = Нет связи
linked-no-aids = Подсказки и другая помощь отключены до конца матча.
linked-aided = Ход взяли назад, и в записи матча это отмечено как помощь.
linked-unsaved = Последние ходы не удалось сохранить: если закрыть матч здесь, продолжить его не получится.
linked-result-saved = Результат сохранён и будет передан, когда матч откроют оба игрока.
linked-saved = Все ходы сохранены. Игра продолжится, когда матч откроют оба игрока.
linked-try-again = Повторить
linked-invitation-help = Показать приглашение или изменить адрес в нём
linked-take-back = Ход назад
linked-take-back-help = Попросить вернуть ваш последний ход
linked-rematch = Реванш
linked-rematch-help = Предложить реванш
linked-accept = Принять
linked-accept-help = Принять предложение друга
linked-decline = Отказать
linked-decline-help = Отклонить предложение друга
offer-take-back = { $name } просит вернуть ход.
offer-rematch = { $name } предлагает реванш.
offer-take-back-brief = Вернуть ход?
offer-rematch-brief = Реванш?
offer-ended = Предложение снято: { $name } покидает игру.
offer-waiting = Ждём ответа.
offer-take-back-declined = { $name } не разрешает вернуть ход.
offer-rematch-declined = { $name } отказывается от реванша.
offer-taken-back = { $name } берёт ход назад.
linked-prompt-offer = { $offer } Примите или откажите.
linked-prompt-answered = { $answer } Ваш ход.
linked-prompt-stopped = Связь прервана, матч остался как был. Повторите попытку или вернитесь назад.
linked-prompt-summary = Откройте итоги, чтобы узнать, где решился исход матча.
linked-prompt-over = Откройте итоги, чтобы узнать, где решился исход матча, или предложите реванш.
linked-prompt-answer = Подождите, пока { $name } ответит.
linked-prompt-ready = { $name } уже ждёт следующего раунда.
linked-prompt-roll = Раунд начнётся, когда вы оба нажмёте «Новый раунд».
linked-prompt-away = Подождите, пока { $name } вернётся, или выйдите и доиграйте позже.
linked-prompt-not-ready = Подождите, пока { $name } приготовится.

## What can go wrong between two machines. The terminal shows these too.

problem-refused = { $address } отклоняет подключение: сейчас там никто не ждёт игроков.
problem-no-answer =
    { $address } не отвечает. Нужна общая сеть, VPN или проброшенный порт, а также разрешение в брандмауэре.
problem-unreachable = Не удалось связаться с { $address }: { $reason }.
problem-stray = Постороннее подключение отклонено.
problem-other-invitation = Подключение с другим приглашением отклонено.
problem-other-guest = Подключение отклонено: это не ваш гость.
fault-closed = Соединение прервано.
fault-silent = Другая сторона не отвечает.
fault-left = Ваш друг вышел из игры.
fault-not-flip = По этому адресу отвечает не игра Flip.
fault-version =
    У другой стороны иная версия Flipstack: протокол { $theirs }, а не { $ours }. Более старую нужно обновить.
fault-wrong-secret = Хозяин матча не знает этого приглашения. Попросите новое.
fault-used-invitation = В матче уже есть гость: приглашение использовано. Попросите новое.
fault-other-host = Тот, кто отвечает по этому адресу, знает приглашение, но это не хозяин матча.
fault-too-long = Другая сторона прислала слишком длинное сообщение.
fault-damaged = Сообщение повредилось при передаче.
fault-malformed = Другая сторона прислала некорректное сообщение.
fault-illegal-move = Другая сторона прислала недопустимый ход: { $choice }.
fault-breach = Другая сторона нарушила правила. { $reason }
fault-refused = Другая сторона отклонила наше сообщение.
fault-diverged = Записи матча расходятся: приглашение уже использовано или сохранение устарело.
fault-replaced = Этот матч открыли в другом окне.
hosting-port-in-use = Порт { $port } на этом компьютере занят.
hosting-not-ours = { $address } — не адрес этого компьютера.
hosting-public =
    Адрес этого компьютера, { $address }, публичный. Чтобы принимать на нём подключения, укажите --host { $address }
hosting-was-public =
    Этот матч шёл на публичном адресе. Чтобы снова принимать на нём подключения, выберите его в разделе «Приглашение»
    или укажите --continue --host { $address }
hosting-several =
    У этого компьютера несколько адресов и нет маршрута по умолчанию. Укажите после --host один из них: { $addresses }
hosting-other = Не удаётся принимать подключения на { $address }: { $reason }.
bad-address-machine = Адрес пишется как 192.168.1.20 или как имя, например home.example.org.
bad-address-port = Порт — число от 0 до 65535, оно пишется после адреса через двоеточие.
bad-invitation-character = В приглашении бывают только латинские буквы и цифры. Лишний символ: { $character }.
bad-invitation-mistyped = Это не приглашение. Может быть, в нём опечатка или пропущен символ?
bad-invitation-other-version = Это приглашение из другой версии Flipstack.
bad-request-out-of-turn = Сейчас не ваш ход.
bad-request-awaiting-answer = Дождитесь ответа на своё предложение.
bad-request-nothing-to-take-back = В этом раунде у вас нет хода, который можно вернуть.
bad-request-friend-away = Ваш друг не в сети.
bad-request-no-offer = Отвечать не на что: предложения нет.
bad-request-no-result = Реванш можно предложить, когда результат получат оба игрока.
bad-request-out-of-place = В этот момент матча так сделать нельзя.
bad-request-name = Имя — это от 1 до 16 символов обычного текста.
bad-request-terms = У каждого должно быть от 2 до 6 кубиков, а очков для победы — от 1 до 9999.
bad-request-false-share = Её вклад в бросок не совпадает с заявленным заранее.

## Help at the table

help-rules = Правила
help-rules-text =
    Каждый бросает пять кубиков, и начинает тот, у кого сумма меньше. Оставьте соперника без кубиков — и выиграете
    раунд, получив по очку за каждую точку на своих. Матч выигрывает тот, кто первым наберёт 50 очков. В свой ход нужно
    сделать переворот или сброс.

    Переворот: переверните свой кубик на противоположную грань (7 минус его число). На нём появится замок: кубик
    заперт, и перевернуть его снова нельзя, пока вы не сделаете сброс.

    Сброс: положите кубик соперника в центр. Соперник берёт сдачу — любые кубики из центра, в сумме меньше
    сброшенного, — или не берёт ничего. Затем он ходит, если у него остались кубики.
help-aids = Помощь
help-aids-text =
    Помощь — это подсказки, предупреждения и оценки ходов. Матч с компьютером идёт в рейтинг, если вы не пользуетесь
    помощью и не отменяете ходы. В первый раз игра вас переспросит.
help-linking = Игра по сети
help-linking-text =
    Один игрок выбирает «Игра с другом», а затем «Пригласить». Другой выбирает «Войти» и вставляет приглашение. В нём
    записаны адрес хозяина матча и секретный ключ, и войти по нему может только тот, кто успеет первым. Связь
    шифруется, и ни одна из сторон не может подстроить или предугадать бросок.

    Каждый ход сохраняется на обоих компьютерах. После обрыва связь восстановится сама или когда оба продолжат матч.
    Помощь отключена до конца матча. Сделать ход вместо ответа на предложение — значит отклонить его.

### Studying

## Shared by the review, the summary and the analysis board

analysis-flip = перевернуть { $face }
analysis-play = сбросить { $face }
analysis-play-unflippable = сбросить запертую { $face }
analysis-take = взять { $dice }
analysis-take-nothing = не брать сдачу
analysis-brief-flip = переворот { $face }
analysis-brief-play = сброс { $face }
analysis-brief-play-unflippable = сброс запертой { $face }
analysis-brief-take = сдача { $dice }
analysis-brief-take-nothing = без сдачи
analysis-numbered = { $number }. { $move }
analysis-change-and-move = { $change }, { $move }
analysis-round-won = { $name } выигрывает раунд и получает { counted-points }.
analysis-working = Расчёт всех ходов…
analysis-earlier = Раньше
analysis-later = Позже
analysis-step-help = На ход назад или вперёд
analysis-play-on = Доиграть отсюда
analysis-play-on-explained = Начинает копию матча с этого момента. Сам матч не меняется.
analysis-status-move = Ходит
analysis-status-won = Победа
analysis-mistake = { $name } решает { $move } и теряет на этом { counted-points }.
analysis-luck = { $name } набирает на удаче { counted-points }.
analysis-luck-even = Удача никому не дала перевеса.
analysis-luck-explained = Удача — это очки, которые принесли бы выпавшие кубики при идеальной игре обеих сторон.
analysis-lost = { $points ->
    [0] { $name } играет без ошибок.
   *[other] { $name } теряет на ошибках { counted-points }.
    }
analysis-lost-explained =
    Цена ошибки — разница между лучшим ходом и сделанным. Соперник может вернуть эти очки, если ошибётся сам.

## The analysis board

analysis-title = Flip · Доска анализа
analysis-moves = { $name }: ходы, от лучшего
analysis-moves-side = Очки получает { $name }: чем меньше, тем лучше
analysis-values = { $name }: выигрыш (+) или проигрыш (−)
analysis-values-explained =
    Все оценки на этом экране даны для нижнего игрока, чей бы ни был ход, и окрашены в цвет победителя. Считается, что
    после хода оба играют идеально.
analysis-move-label = { $move }, после чего { $name } выигрывает { counted-points }
analysis-list-move = Ход { $number }, { $name }: { $move }
analysis-list-valued = Ход { $number }, { $name }: { $move }, после чего { $winner } выигрывает { counted-points }
analysis-list-mistake = Ход { $number }, { $name }: { $move }, ошибка ценой в { counted-points }
analysis-was-made = { $move } (как в матче)
analysis-why = Объяснить ход { $number }
analysis-best = Лучший ход
analysis-best-explained = Делает лучший ход за того, чья очередь. Этот ход отмечен золотой рамкой.
analysis-leave = К главной линии
analysis-next-variation = Следующий вариант
analysis-delete = Удалить эту линию
analysis-set-up = Задать позицию
analysis-show-text = Показать позицию текстом
analysis-text = Позиция: { $position }
analysis-text-before-play = Позиция: { $position }, затем { $move }
analysis-copy = Копировать позицию
analysis-copied = Скопировано: { $position }
analysis-cannot-copy = Позицию нельзя скопировать, пока не взята сдача или когда раунд окончен.
analysis-paste = Вставить позицию
analysis-not-pasted = Это не позиция. { $reason }
analysis-line = При идеальной игре { $name } выигрывает { counted-points }:
analysis-line-over = Раунд окончен.
analysis-line-turn = { $number }. { $name }: { $moves }
analysis-prompt = Попробуйте ход за любого игрока: нажмите на кубик или на ход под столом.
analysis-prompt-flip = Нажмите цифру кубика, который хотите перевернуть.
analysis-prompt-variation = Этот вариант начинается с хода { $number }. Он останется в списке, а матч не изменится.
analysis-help-heading = Разбор и анализ
analysis-help =
    Нажмите на любой ход в списке, чтобы перейти к нему. Сделайте ход за любого игрока — начнётся вариант, который
    появится в списке под заменённым ходом. На матчи и рекорды это не влияет.

    Оценка — это очки, которые нижний игрок выиграет (+) или проиграет (−), если дальше оба играют идеально. Она
    окрашена в цвет победителя. Лучшие ходы того, чья очередь, отмечены золотыми рамками.

    Ошибки помечены крестиком. На столе разыгрывается то, к чему вела ошибка, а затем ход получше. Листайте эти линии
    стрелками или в любой момент сделайте свой ход.

## Setting up a position

analysis-editor-title = Flip · Своя позиция
analysis-editor-prompt = Добавляйте кубики кнопками с цифрами. Нажмите на кубик, чтобы запереть, ещё раз — убрать.
analysis-editor-add = { $name }: добавить кубик
analysis-editor-add-middle = Добавить кубик в центр
analysis-editor-add-label = { $place }: { $face }
analysis-editor-first = Кто начинает
analysis-editor-clear = Убрать все кубики
analysis-editor-done = Анализ
analysis-editor-text = Позиция текстом
analysis-editor-text-note =
    Сначала кубики того, кто ходит, затем соперника, затем центр (-, если он пуст). Запертые кубики пишутся после
    косой черты.
analysis-editor-help =
    Добавляйте кубики кнопками с цифрами либо введите или вставьте позицию, например 11355 346/6 2 или 12345 23456 -.
    В позиции может быть не больше 12 кубиков.
analysis-error-parts = Позиция — это три группы кубиков через пробел, например 11355 346/6 2.
analysis-error-die = «{ $sign }» — не кубик. Кубики обозначаются цифрами от 1 до 6.
analysis-error-slash = В кубиках игрока может быть только одна косая черта, а в центре — ни одной.
analysis-error-empty = У каждого игрока должен быть хотя бы один кубик.
analysis-error-too-many = Кубиков в позиции может быть не больше { $most }, а здесь их { $count }.

## The review of a round

review-title = Flip · Разбор
review-round = Раунд { $round } из { $rounds }
review-earlier-round = Прошлый раунд
review-later-round = Следующий раунд
review-round-help = Перейти к предыдущему или следующему раунду
review-decided-by-move = Исход раунда решил ход { $number }.
review-decided-by-roll = Исход раунда решил бросок.
review-match-lost = Ход { $number } стоил матча.
review-match-missed = Ход { $number } упустил победу в матче.
review-account = Удача и потери
review-next-mistake = Следующая ошибка
review-mistake-help = Перейти к следующей ошибке
review-earlier-mistake = К предыдущей ошибке
review-start-help = Перейти в начало раунда
review-end-help = Перейти в конец линии
review-cost = Ход { $number }: { $name } теряет { counted-points }
review-line-made = Ошибка
review-line-better = Лучше
review-watch = Показ
review-pause = Пауза
review-watch-help = Запустить или приостановить показ обеих линий
review-analyse = Все ходы
review-analyse-menu = Все ходы в этой позиции
review-practise = Отработать этот приём
review-analyse-explained = Показывает оценку каждого хода в позиции на столе.
review-move = Ход { $number }: { $step }
review-next-move = Далее ход { $number }: { $step }
review-instead = Вместо этого: { $step }
review-perfect-move = При идеальной игре: { $step }
review-graph-bar = { $number ->
    [0] После броска
   *[other] После хода { $number }
    } { $name } может выиграть { counted-points }
review-prompt = Листайте ходы или нажмите на кубик, чтобы попробовать другой ход.
review-prompt-made = Вот к чему вела ошибка. Листайте ходы или попробуйте свой.
review-prompt-better = Эта линия лучше. Листайте ходы или попробуйте свой.
review-prompt-mistake = { $kind ->
    [decisive] Эта ошибка стоила раунда.
    [match] Эта ошибка стоила матча.
    [win] Здесь упущена победа.
   *[other] Это ошибка.
    } Лучше всего { $move }: это { $outcome ->
    [wins] выигрывает
   *[loses] проигрывает
    } { counted-points }.

## The summary of a match

summary-title = Flip · Итоги матча
summary-won = { $name } выигрывает матч { $score }:{ $other }
summary-resigned = { $loser } сдаётся, побеждает { $name }
summary-score = Счёт был { $score }:{ $other }
summary-unfinished = Матч не окончен, счёт { $score }:{ $other }
summary-graph = { $name }: шансы на победу в матче
summary-graph-explained =
    Шансы в каждый момент, если дальше оба играют идеально. Они меняются с каждым броском и с каждой ошибкой.
summary-graph-ahead = Фаворит — { $name }
summary-graph-round = Раунд
summary-accuracy = { $name }: точность
summary-accuracy-explained =
    Средний балл за ходы игрока. Лучший ход получает 100%, а каждые 2 потерянных очка снижают балл вдвое. Вынужденные
    ходы не учитываются.
summary-lost = { $points ->
    [0] Без ошибок
   *[other] Цена ошибок: { counted-points }
    }
grade-flawless = Идеально
grade-excellent = Отлично
grade-good = Хорошо
grade-fair = Средне
grade-weak = Слабо
verdict-even-luck = Удача никому не дала перевеса, и { $name } побеждает за счёт лучшей игры.
verdict-against-luck = { $name } набирает на удаче { counted-points }, но { $winner } играет лучше и побеждает.
verdict-luck-and-play = { $name } набирает на удаче { counted-points } и к тому же играет лучше.
verdict-luck = { $name } набирает на удаче { counted-points }, и это решает исход матча.
verdict-idea = Без этого { $name } теряет больше всего: { counted-points }, { $count } { $count ->
    [one] ошибка
    [few] ошибки
    [many] ошибок
   *[other] ошибки
    }.
summary-practise = Практика
summary-practise-help = Отработать приём, на котором потеряно больше всего
summary-costliest = Главные ошибки
summary-costliest-explained =
    Три хода, на которых потеряно больше всего очков. Сначала ваши, потом компьютера. На графике они отмечены номерами.
summary-costliest-mark = Главная ошибка № { $number }
summary-costliest-help = Разобрать одну из главных ошибок
summary-mistake-note = Раунд { $round }, ход { $number }, −{ counted-points }
summary-mistake-explained = { $name }: после этого хода шансы на победу изменились с { $before } до { $after }.
summary-review = Разбор
summary-review-explained = Просмотреть матч по ходам, начиная с самой дорогой ошибки.
summary-play-again = Ещё матч
summary-rematch = Реванш
summary-play-on = Доиграть
summary-swap = Реванш с обменом кубиками
summary-swap-explained = Те же броски, но каждому достаются кубики, которые были у соперника.
summary-puzzles = Решить свои ошибки как задачи
summary-take-back = Отменить последний ход в копии
summary-export = Экспорт в текстовый файл
summary-import = Добавить в ваши матчи
summary-exported = Сохранено: { $path }
summary-export-failed = Не удалось сохранить матч: { $reason }.
summary-prompt = Нажмите на ошибку или на график, чтобы увидеть этот момент на столе.
summary-prompt-moment =
    Раунд { $round }, перед ходом { $number }. { $name }: шансы { $chance }. Нажмите, чтобы увидеть стол.
summary-help-heading = Итоги
summary-help =
    График показывает шансы на победу в матче в каждый момент, если дальше оба играют идеально. Скачки на нём — это
    удачные броски и ошибки. Нажмите в любом месте графика, чтобы увидеть стол.

    Удача — это очки, которые принесли бы броски при идеальной игре. Итоговый перевес игрока — это его удача минус очки,
    потерянные на своих ошибках, плюс очки, потерянные соперником.

## Your matches

archive-title = Flip · Ваши матчи
archive-empty = У вас пока нет матчей
archive-empty-text = Здесь хранятся все ваши матчи: их можно доиграть или разобрать.
archive-play = Сыграть матч
archive-all = Все ({ $count })
archive-unfinished = Начатые ({ $count })
archive-finished = Сыгранные ({ $count })
archive-imported-count = Импорт ({ $count })
archive-search = Поиск по матчам
archive-search-example = Имя, ранг, дата или результат
archive-none-found = Таких матчей не нашлось.
archive-word-resigned = сдан
archive-word-unfinished = начатый
archive-imported = Импорт, без рейтинга
archive-unreadable = Не удалось прочитать этот матч.
archive-pairing = { $name } — { $opponent }
archive-in-round = Идёт раунд { $round }
archive-won = Победа
archive-lost = Поражение
archive-resigned = Вы сдались
archive-won-by = Победа: { $name }
archive-score = { $score }:{ $other }
archive-rules = Игра { up-to-target }, { dice-each }
archive-from-position = С заданной позиции
archive-swapped = Переигран с обменом кубиками
archive-linked = По сети
archive-copy = Копия, без рейтинга
archive-aided = С помощью, без рейтинга
archive-continue = Доиграть
archive-export = Экспорт
archive-delete = Удалить
archive-delete-question = Удалить этот матч?
archive-delete-cost = Восстановить его будет нельзя. Ваши рекорды и рейтинг не изменятся.
archive-choose-help = Выбрать матч
archive-page-help = На страницу вверх или вниз
archive-ends-help = К первому или последнему матчу
archive-prompt = Выберите матч, чтобы доиграть или разобрать его.
archive-prompt-empty = Сыграйте матч или перетащите в окно файл матча, чтобы импортировать его.
archive-prompt-searching = Идёт поиск. Пока найдено: { $count }.
archive-prompt-found = { $count ->
    [0] Сократите запрос или введите дату (2027-01), результат (победа) либо ранг (ранг 7).
    [one] Найден { $count } матч.
    [few] Найдено { $count } матча.
    [many] Найдено { $count } матчей.
   *[other] Найдено { $count } матча.
    }
archive-prompt-unconfirmed = Друг ещё не подтвердил этот результат. Откройте матч вместе или удалите его.
archive-prompt-linked = Продолжите этот матч и попросите друга сделать то же.
archive-prompt-first-round = Продолжите этот матч. Разбор откроется, когда закончится первый раунд.
archive-help-heading = Ваши матчи
archive-help =
    Каждый матч хранится с вашего первого хода, пока вы его не удалите. Матч не идёт в рейтинг, если вы пользовались
    помощью или отменяли ходы, а также если это копия, начатая с позиции из другого матча.

    Поиск находит матчи, в которых есть все слова запроса: имена, ранг (например, «Новичок» или «ранг 7»), дата
    (например, 2027-01) или слова «победа», «поражение», «сдан», «начатый», «импорт».

    «Экспорт» сохраняет матч в текстовый файл. «Импорт» добавляет такой файл в список; его можно и просто перетащить
    или вставить сюда. На рейтинг и рекорды импортированные матчи не влияют.

## Importing a match

import = Импорт
import-heading = Импорт матча
import-text =
    Перетащите файл матча в окно, вставьте его текст или введите путь к нему. Ваши рейтинг и рекорды не изменятся.
import-path = Путь к файлу матча
import-paste = Вставить
import-paste-help = Импортировать матч из буфера обмена
import-cancel = Отмена
import-done = { $count ->
    [0] Этот матч у вас уже есть.
    [1] Матч импортирован.
    [one] Импортирован { $count } матч.
    [few] Импортировано { $count } матча.
    [many] Импортировано { $count } матчей.
   *[other] Импортировано { $count } матча.
    }
import-unsaved = Матч не импортирован: его не удалось сохранить.
import-unreadable = Не удалось прочитать файл { $file }: { $reason }.
import-bad-file = Файл { $file } не импортирован. { $reason }
import-bad-text = Вставленный текст не импортирован. { $reason }
import-fault = Строка { $line }: { $reason }
import-fault-title = Файл матча должен начинаться со строки «Flip match».
import-fault-no-round = Нет первого раунда.
import-fault-heading = Здесь не должно быть «{ $text }».
import-fault-round-number = Дальше должен идти раунд { $round }.
import-fault-round-unfinished = Раунд { $round } не окончен.
import-fault-dice = С этих кубиков раунд в этом матче начаться не может.
import-fault-move = «{ $text }» — это не ход.
import-fault-illegal = { $name } не может сделать ход «{ $move }». { $reason }
import-fault-second = Здесь начинается второй матч. Импортируйте их по одному.

## The Puzzles screen

practice-title = Flip · Задачи
practice-headline = Найдите ход к победе
practice-aim = Лишь один ход побеждает идеального соперника.
practice-daily = Задача дня
practice-daily-new = Каждый день новая, одна на всех.
counted-days = { $days } { $days ->
    [one] день
    [few] дня
    [many] дней
   *[other] дня
    }
practice-daily-streak = { $days ->
    [1] Вчерашнюю вы решили. Решите и эту — будет два дня подряд.
   *[other] Ваша серия — { counted-days } подряд. Не прерывайте её.
    }
practice-daily-solved = { $days ->
    [1] Решена. Завтра будет новая.
   *[other] Решена, и это уже { counted-days } подряд.
    }
practice-daily-start = Решить
practice-daily-again = Открыть снова
practice-rated = Задачи на рейтинг
practice-rated-note = Ваш рейтинг в задачах: { $rating }. Решение повышает его, неверный ход — снижает.
practice-rated-explained =
    Рейтинг в задачах начинается с 600. Он растёт, когда вы решаете задачу с первой попытки, и падает, когда ваш ход
    упускает победу. Подсказка его никогда не снижает.
practice-rated-start = Новая задача
practice-mistakes = Ваши ошибки
practice-mistakes-due = Новой попытки { $count ->
    [1] ждёт одна позиция
    [one] ждёт { $count } позиция
    [few] ждут { $count } позиции
    [many] ждут { $count } позиций
   *[other] ждут { $count } позиции
    }, где вы ошиблись.
practice-mistakes-resting = На сегодня всё. Завтра { $count ->
    [1] вернётся одна позиция
    [one] вернётся { $count } позиция
    [few] вернутся { $count } позиции
    [many] вернутся { $count } позиций
   *[other] вернутся { $count } позиции
    }.
practice-mistakes-none = Пока пусто. Ошибки из ваших матчей возвращаются сюда как задачи.
practice-mistakes-explained =
    Ошибка считается исправленной, когда вы в другой день находите лучший ход с первой попытки и без подсказки.
practice-mistakes-start = Исправить
practice-grades = Выберите сложность
practice-grades-note = Чем труднее задача, тем больше ходов до победы.
practice-grade-help = Начать лёгкую, среднюю или трудную задачу
practice-easy = Лёгкая
practice-medium = Средняя
practice-hard = Трудная
practice-by-seed = Выбрать задачу по сиду
practice-seed = Сид: любое целое число
practice-seed-explained = Тот же сид и та же сложность всегда дают ту же задачу.
practice-prompt = Выберите задачу. Если не дорешаете, она сохранится на потом.
practice-help-heading = Задачи
practice-help =
    Задача — это позиция, в которой выигрывает ровно один ход. Найдите его, а затем выиграйте раунд у идеального
    соперника.

    На рейтинг в задачах влияет только первая попытка. Задача, в которой вы взяли подсказку, в рейтинг не идёт.

    Пять самых дорогих ошибок каждого матча возвращаются к вам как задачи, и нерешённые задачи тоже. Ошибка считается
    исправленной, когда вы в другой день находите лучший ход с первой попытки и без подсказки.

## A puzzle at the table

puzzle-searching = Поиск задачи…
puzzle-title-easy = Лёгкая задача
puzzle-title-medium = Средняя задача
puzzle-title-hard = Трудная задача
puzzle-title-daily = Задача дня, { $day }
puzzle-title-mistakes = { $count ->
    [0] Ваши ошибки
   *[other] Ваши ошибки · ещё { $count }
    }
puzzle-title-exercise = { $lesson } · { $number } из { $count }
puzzle-checking = Секунду
puzzle-checking-text = Ваш ход проверяется.
puzzle-find-win = Найдите выигрыш
puzzle-find-win-text = Этот раунд выигрывает только один ваш ход. Какой?
puzzle-missed-text = Эта задача вам раньше не далась. Выигрывает только один ход.
puzzle-find-best = Найдите лучший ход
puzzle-find-best-text =
    В раунде { $round } (соперник — { $opponent }) вы решили здесь { $move } и потеряли { counted-points }.
puzzle-try = Теперь вы
puzzle-right = Верный ход
puzzle-right-text = Вы решили { $move }. { $outcome ->
    [wins] При идеальной игре это выигрывает
   *[loses] Это лучший ход, хотя при идеальной игре и он проигрывает
    } { counted-points }.
puzzle-better = Лучше, но не идеально
puzzle-wrong = Не тот ход
puzzle-wrong-text = Вы решили { $move }, а это на { counted-points } хуже лучшего хода.
puzzle-slipped = Победа упущена
puzzle-slipped-text = Вы упустили победу, когда решили { $move }.
puzzle-won = Отличная игра
puzzle-won-text = Вы довели дело до победы.
puzzle-winning = Победа в руках
puzzle-play-out = Теперь доиграйте раунд до победы.
puzzle-any-wins = Теперь выигрывает любой ход.
puzzle-some-win = Теперь { $winning ->
    [1] выигрывает только один ход
    [one] выигрывает { $winning } ход
    [few] выигрывают { $winning } хода
    [many] выигрывают { $winning } ходов
   *[other] выигрывают { $winning } хода
    } из { $all }.
puzzle-rating-changed = Ваш рейтинг в задачах: { $rating } ({ $way ->
    [up] +
   *[down] −
    }{ $change }).
puzzle-comes-back = Эта позиция вернётся завтра: проверим, запомнили ли вы её.
puzzle-cleared = Верно с первой попытки! Эта ошибка исправлена и больше не вернётся.
puzzle-difficulty = Рейтинг этой задачи — { $rating }. Игроки начинают с 600.
puzzle-difficulty-explained =
    Чем больше число, тем труднее задача. Ваш собственный рейтинг в задачах начинается с 600 и растёт, когда вы их
    решаете.
puzzle-show-seed = Показать сид этой задачи
puzzle-seed = Сид { $seed }
puzzle-hint = Подсказка
puzzle-hint-help = Взять подсказку: сначала вид хода, а под конец и сам ход
puzzle-hint-question = Взять подсказку?
puzzle-hint-cost =
    С подсказкой эта задача не повысит и не снизит ваш рейтинг, а позже вернётся среди ваших ошибок. Больше этот вопрос
    не появится ни в одной задаче.
puzzle-hint-accept = Подсказать
puzzle-hint-step = Подсказка { $step } из { $steps }. { $hint }
puzzle-hint-pips = Возьмите сдачу на { $pips } { $pips ->
    [one] точку
    [few] точки
    [many] точек
   *[other] точки
    }.
puzzle-hint-flip = Переверните один из своих кубиков.
puzzle-hint-play = Сбросьте один из кубиков соперника.
puzzle-hint-either = Нужно либо { $first }, либо { $second }.
puzzle-hint-answer = Верный ход — { $move }.
puzzle-explain = Почему?
puzzle-explain-help = Посмотреть на доске анализа, чем плох этот ход
puzzle-restart = Заново
puzzle-retry = Ещё раз
puzzle-new = Новая задача
puzzle-next = Следующая
puzzle-next-mistake = Следующая
puzzle-next-exercise = Следующее
puzzle-to-lesson = Готово
puzzle-all = Все задачи
puzzle-solved = Решено
puzzle-solved-best = Вы нашли лучший ход.
puzzle-solved-days = { $days ->
    [1] Решите и завтрашнюю — будет два дня подряд.
   *[other] Ваша серия — { counted-days } подряд.
    }
puzzle-solved-count = Вы решили { $count } { $count ->
    [one] задачу
    [few] задачи
    [many] задач
   *[other] задачи
    } этой сложности.
puzzle-unsolved = Не решено
puzzle-unsolved-win = Вы могли выиграть.
puzzle-unsolved-best = Был ход получше.
puzzle-prompt-solved = Переходите к следующей задаче или разберите эту.
puzzle-prompt-unsolved = Попробуйте ещё раз с начала или посмотрите, чем плох ваш ход.
puzzle-prompt-right = Это лучший ход. Переходите к следующей задаче или доиграйте раунд.
puzzle-prompt-wrong = Начните заново или посмотрите, чем плох этот ход.

## Reasons: why one move is better than another. The terminal shows these too.
## $who is "you", or "named" if the move is $player's against $opponent. $made is the die or the change of the worse
## move, $better that of the better move, and $back the face that a flip turns up.

reason-titled = { $idea }. { $reason }
reason-before-move = В позиции до вашего хода:
heading-flips-down = Не переворачивайте крупные
heading-flips-lower = Переворачивайте тот, что мельче
heading-take-to-flip = Берите кубик для переворота
heading-flip-gains = Переворачивайте ради сдачи
heading-before-flip = Опередите переворот
reason-number = { $count ->
    [0] ни одного
    [1] один
    [2] два
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
   *[other] { $count }
    }
reason-dice = { reason-number } { $count ->
    [one] кубик
    [few] кубика
    [many] кубиков
   *[other] кубика
    }
reason-gets = { $count ->
    [0] сдачи не будет
   *[other] дадут { reason-dice } сдачи
    }
reason-nothing = нулевую сдачу
reason-flipping = перевернуть { $face }
reason-playing = сбросить { $face }
reason-taking = взять { $dice }
reason-with-change = { $who ->
    [you] { $move } (соперник берёт { $change })
   *[named] { $move } ({ $opponent } берёт { $change })
    }
reason-if-played = { $who ->
    [you] Если вы сбросите { $die ->
        [unflippable] запертую { $face }
       *[flippable] { $face }
        }
   *[named] Если { $player } сбросит { $die ->
        [unflippable] запертую { $face }
       *[flippable] { $face }
        }
    }
reason-if-taken = { $who ->
    [you] { $play }, соперник возьмёт { $change }.
   *[named] { $play }, { $opponent } возьмёт { $change }.
    }
reason-if-none-taken = { $play }, она попадёт в центр.

reason-flips-one = { $who ->
    [you] За вашу 1 сдачи не бывает. Переворот делает из неё 6, а за неё сдача самая большая.
   *[named] За 1 { $player } никогда не получит сдачи. Переворот делает из неё 6, а за неё сдача самая большая.
    }
reason-flips-down = { $who ->
    [you] Переворот вашей { $made } делает из крупного кубика мелкий. Вы остаётесь с запертой { $back }.
   *[named] Переворот { $made } делает из крупного кубика мелкий. { $player } остаётся с запертой { $back }.
    }
reason-flips-lower = Если перевернуть { $better }, выйдет { $back }, а если { $made } — только { $made_back }.
reason-takes-one = { $who ->
    [you] Если взять { $made }, в центре останется 1. А ведь вы могли бы одним переворотом сделать из неё 6.
   *[named] Если взять { $made }, в центре останется 1. А взяв её, { $player } может одним переворотом получить 6.
    }
reason-last-die = { $who ->
    [you] За последний кубик соперника в центре нет сдачи, поэтому сброс этой { $better } выигрывает раунд.
   *[named] { $opponent } не получит сдачи за последний кубик, поэтому сброс этой { $better } выигрывает раунд.
    }
reason-no-change = { $who ->
    [you] За { $better } соперника в центре нет сдачи. Если сбросить её, у него останется { $left }, а не { $instead }.
   *[named] За { $better } в центре нет сдачи. Если сбросить её, { $opponent } сохранит { $left }, а не { $instead }.
    }
reason-no-change-then = { $who ->
    [you] { $first } Тогда у него будет { $instead }. За { $better } сдачи нет: если сбросить её, останется { $left }.
   *[named] { $first } Тогда { $opponent } сохранит { $instead }. За { $better } сдачи нет: если сбросить её, останется
        { $left }.
    }
reason-more-dice = { $who ->
    [you] Взяв { $better }, вы получите { $more }, а взяв { $made } — { $fewer }.
   *[named] Взяв { $better }, { $player } получит { $more }, а взяв { $made } — { $fewer }.
    }
reason-more-change = { $who ->
    [you] Если сбросить { $made }, соперник возьмёт { $change }, и у него будет { $theirs }, а у вас — { $own }. За его
        { $better } { $gets }.
   *[named] Если сбросить { $made }, { $opponent } возьмёт { $change } и сохранит { $theirs }, а { $player } —
        { $own }. За { $better } { $gets }.
    }
reason-could-wait = { $who ->
    [you] Если сбросить { $made }, соперник возьмёт { $change }. Переворот вашей { $better } ничего ему не даёт, а у вас
        появится { $back }, за которую есть сдача.
   *[named] Если сбросить { $made }, { $opponent } возьмёт { $change }. Перевернув { $better }, { $player } ничего не
        отдаёт и получает { $back }, за которую есть сдача.
    }
reason-flip-gains = { $who ->
    [you] Если соперник сбросит вашу { $better }, за неё { $unflipped }. А если перевернуть её на { $back }, { $gets }.
   *[named] Если { $opponent } сбросит { $better }, за неё { $unflipped }. А если { $player } перевернёт её на
        { $back }, { $gets }.
    }
reason-wrong-flip = Переворот { $made } не прибавляет сдачи, а переворот { $better } прибавляет: за { $back } { $gets }.
reason-flip-gains-then = { $who ->
    [you] { $first } Тогда за вашу { $better } { $unflipped }. А если сейчас перевернуть её на { $back }, { $gets }.
   *[named] { $first } Тогда за { $better } { $unflipped }. А если { $player } сейчас перевернёт её на { $back },
        { $gets }.
    }
reason-flip-gets-none = { $who ->
    [you] Перевернув { $made }, вы останетесь с запертой { $back }, а сдачи за неё в центре нет.
   *[named] Перевернув { $made }, { $player } останется с запертой { $back }, а сдачи за неё в центре нет.
    }
reason-flip-gains-nothing =
    Переворот { $made } пропадает впустую: за { $back } дадут не больше кубиков сдачи, чем дали бы и так.
reason-change-to-flip = { $who ->
    [you] Взяв { $better }, вы получите полезный переворот: из оставшегося в центре за { $back } сдача больше, чем за
        { $die }. Если взять { $made }, его не будет.
   *[named] Взяв { $better }, { $player } получит полезный переворот: из оставшегося в центре за { $back } сдача больше,
        чем за { $die }. Если взять { $made }, его не будет.
    }
reason-low-die = { $who ->
    [you] Соперник может перевернуть { $better } на { $back }, а за неё сдача больше. Сбросьте { $better } сейчас, и он
        не успеет.
   *[named] { $opponent } может перевернуть { $better } на { $back }, а за неё сдача больше. Если сбросить { $better }
        сейчас, этого не случится.
    }
reason-low-die-then = { $who ->
    [you] { $first } Тогда соперник сможет перевернуть { $better } на { $back }, а за неё сдача больше. Сбросьте эту
        { $better } сейчас, и он не успеет.
   *[named] { $first } Тогда { $opponent } сможет перевернуть { $better } на { $back }, а за неё сдача больше. Если
        сбросить эту { $better } сейчас, этого не случится.
    }
reason-higher-die = { $who ->
    [you] Сброс { $better } отнимает у соперника кубик крупнее, чем { $made }, а кубиков сдачи он получит не больше.
   *[named] Сброс { $better } отнимает кубик крупнее, чем { $made }, а кубиков сдачи { $opponent } получит не больше.
    }
reason-higher-change =
    Если взять { $better }, а не { $made }, кубиков будет столько же, а точек больше. За крупные кубики легче получить
    сдачу.
reason-feeds = { $who ->
    [you] Сброшенная { $better } соперника попадёт в центр и станет сдачей за вашу { $die }.
   *[named] Сброшенная { $better } попадёт в центр, и { $player } сможет взять её как сдачу за свою { $die }.
    }
reason-change-for-more = { $who ->
    [you] Если { $better }, кубиков, за которые есть сдача, у вас — { $own }, у соперника — { $theirs }.
        Если { $made }, у вас — { $made_own }, у соперника — { $made_theirs }.
   *[named] Кубики, за которые есть сдача, если { $better }: { $player } — { $own }, { $opponent } —
        { $theirs }. Если { $made }: { $player } — { $made_own }, { $opponent } — { $made_theirs }.
    }
reason-closing-at-once = { $who ->
    [you] Если { $made }, вы останетесь без кубиков. Если { $better }, то без переворотов они раньше кончатся у
        соперника.
   *[named] Если { $made }, { $player } останется без кубиков. Если { $better }, то без переворотов раньше их лишится
        { $opponent }.
    }
reason-closing-when = { $plays ->
    [1] на следующем же сбросе
    [one] максимум через { $plays } сброс
    [few] максимум через { $plays } сброса
    [many] максимум через { $plays } сбросов
   *[other] максимум через { $plays } сброса
    }
reason-closing = { $who ->
    [you] Если { $better }, то без переворотов кубики раньше кончатся у соперника. А если { $made } — у вас,
        { reason-closing-when }.
   *[named] Если { $better }, то без переворотов раньше лишится кубиков { $opponent }. А если { $made }, { $player } лишится их
        { reason-closing-when }.
    }

## The strategy lessons

strategy-idea = Приём
strategy-evidence-explained =
    Подсчитано по 60 матчам компьютера с самим собой, в позициях, где одни ходы выигрывают, а другие проигрывают.
strategy-evidence =
    Когда этот приём выбирает между выигрышным и проигрышным ходом, он верен в { $good }% случаев и подводит в
    { $bad }%.
strategy-place = Урок { $number } из { $count }
strategy-rivals = Когда приёмы спорят
strategy-beats = Этот приём важнее, чем «{ $rival }»: он верен в { $percent }% таких случаев.
strategy-yields = Приём «{ $rival }» важнее этого: он верен в { $percent }% таких случаев.
strategy-no-rival = Другие приёмы редко противоречат этому.
strategy-example = Пример
strategy-exercise = Задание { $number }
strategy-exercise-solved = Задание { $number } ✓
strategy-exercise-help = Выполнить задание
strategy-puzzles = { $count ->
    [0] Ещё задачи
   *[other] Ещё задачи · { $count } ✓
    }
strategy-puzzles-help = Решать новые задачи на этот приём, сколько захотите
strategy-next = Следующий урок
strategy-prompt-example = Прочитайте о приёме, а затем разыграйте пример.
strategy-prompt-exercise = Переходите к заданиям. Каждое труднее предыдущего.
strategy-prompt-puzzles = Все задания решены. Потренируйтесь на задачах или выберите другой урок.
strategy-skip = Пропустить пример
strategy-done = В этом и приём
strategy-done-text = Любой другой первый ход проигрывал.
strategy-try = Попробовать
strategy-prompt-done = Теперь примените этот приём сами в другой позиции.

strategy-ones = Переворачивайте единицы
strategy-ones-idea =
    Когда соперник сбрасывает вашу 1, сдачи вы не получаете. Переверните её на 6, и она принесёт до 5 точек сдачи.
strategy-ones-evidence =
    В выигранных позициях переворот 1 ведёт к победе в { $good }% случаев, а переворот 5 или 6 — лишь в { $bad }%.
strategy-ones-reminder = За мелкий кубик сдачи мало или нет вовсе. Какой переворот даст больше всего?
strategy-ones-1 = Если сбросить 4, соперник получит два кубика сдачи. Лучше переверните свою 1.
strategy-ones-2 = Соперник сбросил вашу 6, и вам положена сдача. Возьмите 1 и 2.
strategy-ones-3 = В центре нет кубиков меньше 4, так что сдачи не будет. Сбросьте 4 соперника и победите.

strategy-free = Сбрасывайте, пока нет сдачи
strategy-free-idea =
    Соперник не получит сдачи за кубик, если в центре нет ничего мельче. Сбрасывайте его крупные кубики, пока туда не
    попал мелкий.
strategy-free-evidence =
    В выигранных позициях сброс 5 или 6 без сдачи ведёт к победе в { $good }% случаев, а любой другой сброс — в
    { $bad }%.
strategy-free-reminder = За какой кубик соперника сейчас нет сдачи?
strategy-free-1 = В центре только 6, так что за 6 соперника сдачи нет. Сбросьте её сейчас.
strategy-free-2 = В центре нет кубиков меньше 4, так что за 4 соперника сдачи нет. Сбросьте её и победите.

strategy-count = Считайте кубики, а не точки
strategy-count-idea =
    Проигрывает тот, у кого кончились кубики, сколько бы точек на них ни было. На сдачу два мелких кубика обычно лучше
    одного крупного.
strategy-count-evidence =
    В выигранных позициях сдача, где больше кубиков, ведёт к победе в { $good }% случаев, а сдача, где кубиков меньше,
    но больше точек, — в { $bad }%.
strategy-count-reminder = С какой сдачей у вас будет больше всего кубиков?
strategy-count-1 = У пятёрки больше точек, но это всего один кубик. Возьмите обе двойки.
strategy-count-2 = Теперь за 6 соперник может взять только 5. Сбросьте его 6.
strategy-count-3 = У вас ещё есть кубик, а за 5 соперника сдачи нет. Сбросьте её и победите.

strategy-price = Давайте меньше сдачи
strategy-price-idea =
    Прежде чем сбросить кубик, посмотрите, какая за него будет сдача. Если соперник получит два кубика или больше, вы
    ему только поможете. Когда сдачу даёт любой сброс, выждите: сделайте переворот.
strategy-price-evidence =
    В выигранных позициях сброс, дающий не больше одного кубика сдачи, ведёт к победе в { $good }% случаев, а дающий
    больше — лишь в { $bad }%.
strategy-price-reminder = Посчитайте сдачу за каждый кубик соперника. Какой ход даст ему меньше всего?
strategy-price-1 = За 6 соперник получит 1 и 3. А за 1 — ничего, так что сбросьте её.
strategy-price-2 = Соперник сбросил вашу 6, и сдача будет щедрой. Возьмите обе единицы и тройку.
strategy-price-3 = За 6 соперника в центре не осталось сдачи. Сбросьте её и победите.

strategy-above = Переворот — только ради сдачи
strategy-above-idea =
    Ваш кубик приносит сдачу, только если в центре есть кубик мельче. Если такого нет, переверните свой, чтобы он стал
    достаточно крупным. Если сдачи не прибавится, подождите.
strategy-above-evidence =
    В выигранных позициях переворот, после которого за кубик есть сдача, ведёт к победе в { $good }% случаев, а если
    сдачи за него нет — лишь в { $bad }%.
strategy-above-reminder = Посмотрите в центр. За какой ваш кубик после переворота дадут больше сдачи?
strategy-above-1 = Ваша 2 меньше всех кубиков в центре. Переверните её на 5 — это больше, чем 4.
strategy-above-2 = За вашу 5 положена сдача. Возьмите 4, чтобы за 5 соперника сдачи не осталось.
strategy-above-3 = В центре нет кубиков меньше 5, так что за 5 соперника сдачи нет. Сбросьте её и победите.

strategy-low = Сбрасывайте мелкие кубики
strategy-low-idea =
    Один переворот — и 1 соперника станет 6, а 2 станет 5. Сбросьте такой кубик, пока он мелкий и сдачи за него мало
    или нет вовсе.
strategy-low-reminder = Какой кубик сопернику больше всего хочется перевернуть?
strategy-low-1 = Соперник хочет перевернуть 1 на 6. Сбросьте её, пока он не успел.
strategy-low-2 = Соперник сбросил вашу 6. Возьмите 1 и 2, чтобы сдачи не осталось.
strategy-low-3 = За последний кубик соперника сдачи нет. Сбросьте его и победите.

strategy-high = Сбрасывайте тот, что крупнее
strategy-high-idea =
    Если два сброса дают одинаковую сдачу, сбрасывайте кубик покрупнее. У соперника останется мелкий, а в центр попадёт
    такой, который трудно забрать.
strategy-high-reminder = Какие сбросы дают одинаковую сдачу? Выберите кубик покрупнее.
strategy-high-1 = Сдачи нет ни за один кубик. Но 3 в центре стала бы сдачей за 6, поэтому сбросьте 6.
strategy-high-2 = За 3 соперника сдачи по-прежнему нет. Сбросьте её и победите.

strategy-take = Берите сдачу покрупнее
strategy-take-idea =
    Если больше кубиков взять нельзя, берите те, что крупнее. За них легче получить сдачу, да и очков они приносят
    больше.
strategy-take-reminder = Кубиков в этих вариантах поровну. За какие потом дадут сдачу?
strategy-take-1 = Можно взять 4 или 5. Если соперник сбросит 4, сдачи не будет, так что берите 5.
strategy-take-2 = За 4 соперника сдачи нет. Сбросьте её.
strategy-take-3 = Соперник сбросил вашу 5, и за неё сдача есть. Возьмите 4.
strategy-take-4 = Сбросьте 3 соперника: она станет сдачей за вашу 4.
strategy-take-5 = Возьмите 3, чтобы за 4 соперника сдачи не осталось.
strategy-take-6 = За последний кубик соперника сдачи нет. Сбросьте его и победите.

strategy-middle = Следите за центром
strategy-middle-idea =
    Сброшенный кубик остаётся в центре, и взять его на сдачу может любой. Старайтесь, чтобы в центре была сдача за ваши
    кубики, но не за чужие.
strategy-middle-reminder = За чьи кубики в центре будет сдача после каждого из сбросов?
strategy-middle-1 = За ваши кубики сдачи нет. Сбросьте 2 соперника: она станет сдачей за любой из них.
strategy-middle-2 = Соперник сбросил вашу 4. Возьмите 2, которую сами туда положили.
strategy-middle-3 = Теперь за 4 соперника сдачи нет. Сбросьте её и победите.

strategy-closing = Просчитывайте концовку
strategy-closing-idea =
    В конце раунда игроки обычно только сбрасывают кубики и берут сдачу. Когда кубиков мало, просчитайте этот размен
    без переворотов: у кого они кончатся раньше?
strategy-closing-reminder = Допустим, после этого хода переворотов не будет. У кого раньше кончатся кубики?
strategy-closing-1 = За 2 сдачи нет, но потом она станет сдачей за 6. Сбросьте 6, и пусть соперник берёт 5.
strategy-closing-2 = Теперь сбросьте 2. Дальше ход соперника, так что первыми её сможете взять вы.
strategy-closing-3 = Как вы и рассчитали, соперник сбросил ваш последний кубик. Возьмите 2.
strategy-closing-4 = За последний кубик соперника сдачи не осталось. Сбросьте его и победите.

## Flip's part of Records

records-heading = Flip
records-matches = Матчи
records-aided-matches = Матчи с помощью или отменой
records-won = Победы
records-lost = Поражения
records-against-computer = Вы — { $level }
records-against-person = { $name } — { $opponent }
records-rating = Ваш рейтинг — { $rating }: равный вам соперник — компьютер ранга { $level }.
records-rating-line = Ваш рейтинг после каждого матча на рейтинг
records-cost = В последнее время вы теряете на ошибках { counted-points } за раунд. Чем меньше, тем лучше.
records-cost-dot = Потери за раунд в одном матче
records-cost-line = Среднее за последние пять
records-cost-ring = С помощью
records-puzzles = Задачи
records-solved = Решено
records-puzzle-rating =
    Ваш рейтинг в задачах — { $rating }, а вначале был 600. Решение повышает его, неверный ход — снижает.
records-streak = Вы решаете задачу дня уже { counted-days } подряд.
records-longest-streak = Ваша лучшая серия в задачах дня — { counted-days }.

## Names, numbers and files

name-first = Игрок 1
name-second = Игрок 2
name-computer = Компьютер
percent = { $number }%
open-bad-file = Не удалось открыть файл { $file }. { $reason }
record-unwritable = Не удалось записать файл матча { $file }: { $reason }.
record-ended = Запись окончена: в { $file } остаётся первый матч, а этот не записывается.

## Only for screen readers. The keys are the same in every language.

die-one-of = { $die }, кубик { $number } из { $count }
spoken-position-help = Озвучить кубики и счёт экранным диктором
spoken-hand = { $name }, кубики: { $dice }.
spoken-hand-both = { $name }, кубики: { $dice }, и запертые: { $unflippable }.
spoken-hand-unflippable = { $name }, запертые кубики: { $dice }.
spoken-hand-empty = { $name }: кубиков нет.
spoken-to-move = Ходит { $name }.
spoken-change-due = { $name } выбирает сдачу за { $played }.
spoken-score = { $scores } Для победы нужно набрать { $target ->
    [one] { $target } очко
    [few] { $target } очка
    [many] { $target } очков
   *[other] { $target } очка
    }.
spoken-last = Последний ход: { $told }
spoken-taken-back = Ход отменён.
spoken-table-keys = Цифра сбрасывает кубик соперника, F и цифра переворачивают ваш, а D называет кубики.
spoken-press = Нажмите { $key }.
spoken-press-flip = Нажмите F, а затем { $face }.
spoken-press-take = Нажмите { $dice }, а затем Enter.
spoken-pick-change = Выберите цифрами сдачу с суммой меньше { $played } и нажмите Enter.
spoken-ready-change = Нажмите Enter, чтобы взять { $dice }, или выберите цифрами другую сдачу.
spoken-only-change = Нажмите Enter, чтобы взять { $dice }: другой сдачи нет.
spoken-picked = Выбрано { $dice }: { $total }.
spoken-move-value = { $outcome ->
    [wins] Выигрывает
   *[loses] Проигрывает
    } { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
    }{ $rank ->
    [best] , лучший ход
   *[other] {""}
    }
spoken-warning-keys = Enter отменяет ход, а латинская A всё равно делает его.
spoken-offer-keys = Y принимает, а N отклоняет.
spoken-result-keys = Чтобы продолжить, нажмите Enter.
spoken-value = При идеальной игре { $name } выигрывает { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
    }.
spoken-line = { $line }: { $moves }
spoken-review-keys = Разбор. Стрелки влево и вправо листают ходы, стрелка вниз ведёт к следующей ошибке, W называет линии ошибки, а D называет кубики.
spoken-board-keys = Цифра сбрасывает кубик, F и цифра переворачивают кубик, B делает лучший ход, а D называет кубики.
spoken-editor-keys = Добавляйте кубики кнопками с цифрами или введите позицию. Пробел запирает кубик, а во второй раз убирает его.
spoken-summary-keys = R открывает разбор, а Tab ведёт к самым дорогим ошибкам.
spoken-chances = { $name }, шансы на победу после броска в каждом раунде: { $chances }.
spoken-chart = График: от { $first } ({ $from }) до { $last } ({ $to }).
spoken-ladder = Далее на шкале рангов: { $level }. Пройдено рангов: { $count } из { $top }.
spoken-row = { $number } из { $count }: { $row }
spoken-finished = { $name }, урок пройден
spoken-solved = { $name }, решено
spoken-puzzles = { $count ->
    [0] Ещё задачи
   *[other] Ещё задачи, решено: { $count }
    }

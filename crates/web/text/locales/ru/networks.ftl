### Model-translated from English.

networks-title = Полная сила без сети
networks-detail = Уровень «Мастер», подсказки и разбор сильнее всего с файлом для выбранных правил. Он загрузится сам, когда вы сыграете по ним с компьютером. Для игры без сети он необязателен. Файл для нигерийских шашек уже встроен.
networks-size = { $kilobytes } КБ
networks-downloading = Загрузка { $kilobytes } КБ…
networks-cached = На устройстве
networks-failed = Не загружено. Проверьте связь и попробуйте снова.

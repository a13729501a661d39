### Model-translated from English.

shell-loading = Crowncap загружается
shell-slow = Загрузка затянулась. Проверьте связь.
shell-old-browser = Для Crowncap нужен браузер поновее: как минимум Chrome 97, Firefox 102 или Safari 16.
shell-no-script = Для Crowncap нужны JavaScript и WebAssembly.
shell-solo-description = Шашки для любого телефона. Играйте с компьютером без сети или с другом где угодно.
shell-coach-description = Разберите шашечную партию ход за ходом с компьютером в роли тренера.
shell-online-title = Играйте в шашки в Crowncap
shell-invitation-title = Стол { $code } · Играйте в шашки в Crowncap
shell-online-description = Садитесь за стол. Бесплатно, без установки и почти без трафика.
manifest-description = Шашки для любого телефона

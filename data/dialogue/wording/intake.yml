served: "{whose} diary shows half or more of the logged meals left on {days} of the last {within} days."
needed: "{whose} diary shows only about half of what is needed, or less, on {days} of the last {within} days."
see_someone: >-
  If that is all that was eaten, please see a doctor or a dietitian this week, and sooner with weight loss, pain or trouble
  swallowing. A poor appetite often has a cause that can be treated.
child: >-
  Children's appetites come and go, but several days of it are worth a word with a doctor or health visitor. Ring today if drinks
  are refused too, or there is fever, pain or unusual sleepiness.
grave: >-
  Lately it has been almost nothing. If that is all that was eaten, please ring a doctor today, and keep up drinks meanwhile.
  If drinking has stopped too, or there is confusion, drowsiness or hardly any urine, call your emergency number.
gently: "{whose} diary suggests that eating has been hard for some days."
struggling: That is nobody's fault. Please tell the treatment team or a doctor this week, and keep to the meals agreed with them.
struggling_gravely: >-
  That is nobody's fault, and it needs help now. Please ring the treatment team or a doctor today, and call your emergency number
  at any faintness, palpitations or confusion.
meals: "Meanwhile, eating little and often helps. These suit {who}, and give a lot in a small portion:"

"""Diaries in the shapes that apps and people write. All are model-written."""

from io import BytesIO
from zipfile import ZipFile

MEALS = """\
Date,Meal,Calories,Fat (g),Saturated Fat,Polyunsaturated Fat,Cholesterol,Sodium (mg),Potassium,Carbohydrates (g),\
Fiber,Protein (g),Vitamin A,Iron,Note
2026-05-04,Breakfast,410.0,12.0,3.0,0.0,15.0,300.0,0.0,55.0,6.0,20.0,30.0,45.0,slept badly, again
then the bus was late

12345
rain, wind, 2 umbrellas
2026-05-04,Snack (2),150.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,
2026-05-05,Meal 5,120.0,0.0,0.0,0.0,0.0,10.0,0.0,30.0,0.0,0.0,0.0,0.0,
"""
EXERCISE = '''\
Date,Exercise,Type,Exercise Calories,Exercise Minutes,Sets,Reps Per Set,Pounds,Steps,Note
2026-05-04,"""Walking, 3.0 mph, mod. pace""",Cardio,140.0,30,,,,,
2026-05-04,Garmin calorie adjustment,Cardio,210.0,1,,,,8000,
2026-05-05,Garmin calorie adjustment,Cardio,-60.0,1,,,,900,
2026-05-05,Squat,Strength,,,3,10,135,,
'''
MEASUREMENTS = "Date,Steps,Weight\n2026-05-04,8000,180.0\n2026-05-05,900,\n2026-05-06,,179.0\n"
MYFITNESSPAL = {
    "Nutrition-Summary.csv": MEALS,
    "Exercise-Summary.csv": EXERCISE,
    "Measurement-Summary.csv": MEASUREMENTS,
}
SERVINGS = """\
Day,Group,Food Name,Amount,Energy (kcal),B1 (Thiamine) (mg),Vitamin D (IU),Carbs (g),Net Carbs (g),Fat (g),Category
2026-05-04,"Dinner","Beer, regular, all","355.00 g",153.00,0.02,0.00,12.60,11.00,0.00,"Beverages"
2026-05-04,"Dinner","Beer, regular, all","355.00 g",153.00,0.02,0.00,12.60,11.00,0.00,"Beverages"
2026-05-05,"Uncategorized","Banana","1.00 capsule",,,400.00,,,,""
"""
CRONOMETER = {
    "servings.csv": SERVINGS,
    "exercises.csv": 'Day,Group,Exercise,Minutes,Calories Burned\n2026-05-04,Uncategorized,"Running",25.0,-260.5\n',
    "biometrics.csv": "Day,Group,Metric,Unit,Amount\n2026-05-04,,Weight,kg,80.0\n2026-05-05,,Weight,lbs,175.0\n"
    "2026-05-05,,Waist Size,in,36\n2026-05-05,,Heart Rate,bpm,61\n",
    "dailysummary.csv": "Date,Energy (kcal),Fat (g),Completed\n2026-05-04,306.00,0.00,true\n",
}
FOODS = "date,meal,food,calories\n2026-05-04,breakfast,porridge,250\n2026-05-05,dinner,beer,180\n"
WEIGHTS = "date,weight_kg\n2026-05-04,82.4\n2026-05-05,82.1\n"
BARE_WEIGHTS = "date,weight\n2026-05-04,150\n2026-05-05,149\n"
TWO_WAYS = "date,meal,food,calories\n03/04/2026,lunch,soup,200\n"


def zipped(files: dict[str, str | bytes]) -> bytes:
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()

"""Talk of health: results, conditions, medicines, the body and daily limits.

Every message is read, whatever its intent. A lab value is never an emergency here, because the engine judges values.
"""

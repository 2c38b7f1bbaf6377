print("RRRU")
